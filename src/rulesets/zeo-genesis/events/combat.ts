import { describePlace, figureOf, inWords, positionSchema, z } from '../../../sdk';
import { answerSchema, strikeSchema, type Answer, type Frame } from '../frames';
import { activationOf, topFrame, weaponOf, type WritableState } from '../state';
import { combatResultSchema, mannerSchema, overloadSchema } from '../tables';
import { event, figure, replaceTop } from './fields';

const target = z.string().describe('The model attacked.');
const hitsScored = z.int().describe('The hits scored.');

const ATTACKS = {
  SNAPSHOT: 'takes a snapshot',
  AIMED: 'fires an aimed shot',
  MELEE: 'strikes',
  PROTOCOL: 'strikes from afar',
};

function hear(state: WritableState, id: string, answers: readonly Answer[]): void {
  const frame = topFrame(state, 'ATTACK', 'APPROACH');
  const waiting = frame.waiting.filter((other) => other !== id);
  replaceTop(state, { ...frame, waiting, answers: [...frame.answers, ...answers] });
}

/** What can no longer happen once a figure is removed. Its own simultaneous attack still does. */
function befalls(frame: Frame, id: string): boolean {
  if (frame.step === 'STRIKE') return frame.strike.target === id;
  return (
    (frame.step === 'LOSS' || frame.step === 'KNOCKBACK' || frame.step === 'APPROACH') && frame.figure === id
  );
}

/** Nobody is pushed until the simultaneous strikes are all settled, or a Bodyguard could be parted from its friend. */
function afterStrikes(state: WritableState, push: Frame): void {
  const below = state.stack.findLastIndex(({ step }) => step !== 'STRIKE' && step !== 'KNOCKBACK');
  state.stack.splice(below + 1, 0, push);
}

export const COMBAT_EVENTS = [
  event({
    type: 'weaponDeclared',
    description: 'The active figure declared an attack. Reactions come next, and then the dice.',
    fields: {
      figure,
      weapon: z.string().describe('The weapon.'),
      manner: mannerSchema,
      point: positionSchema.describe('Where it is aimed.'),
      figures: z.array(z.string()).describe('The models that it affects, on either side.'),
    },
    evolve: (state, { figure: id, weapon, manner, point, figures }) => {
      const activation = activationOf(state);
      const attacker = figureOf(state, id);
      if (manner === 'PROTOCOL') [activation.landing, attacker.lockOn] = [false, null];
      else activation.weaponsUsed = [...activation.weaponsUsed, weaponOf(state, weapon).roundOf ?? weapon];
      if (manner === 'MELEE') activation.mustFight = [];
      const waiting = figures.filter((other) => figureOf(state, other).side !== attacker.side);
      state.stack.push({
        step: 'ATTACK',
        figure: id,
        weapon,
        manner,
        point,
        targets: figures,
        waiting,
        answers: [],
      });
    },
    text: ({ figures, manner, weapon, point, ...attack }, name) =>
      `${name(attack.figure)} ${ATTACKS[manner]} with the ${name(weapon, 'weapon')}, at ${figures.map((id) => name(id)).join(' and ') || describePlace(point)}.`,
  }),
  event({
    type: 'reactionDeclared',
    description: 'A figure reacted.',
    fields: { figure, answer: answerSchema },
    evolve: (state, { answer }) => {
      hear(state, answer.figure, [answer]);
      const activation = activationOf(state);
      if (state.setup.lastingReactions.includes(answer.reaction))
        activation.guards = [...activation.guards, answer];
    },
    text: ({ answer }, name) =>
      `${name(answer.figure)} reacts: ${inWords(answer.reaction)}${answer.weapon === null ? '' : ` with the ${name(answer.weapon, 'weapon')}`}.`,
  }),
  event({
    type: 'reactionDeclined',
    description: 'A figure that could have reacted did not.',
    fields: { figure },
    evolve: (state, declined) => hear(state, declined.figure, []),
    text: (declined, name) => `${name(declined.figure)} does not react.`,
  }),
  event({
    type: 'attackEscaped',
    description: 'A Dodge took a figure out of the sight, range or blast of an attack.',
    fields: { figure },
    text: (escape, name) => `${name(escape.figure)} escapes the attack.`,
  }),
  event({
    type: 'strikesAimed',
    description: 'The numbers of some simultaneous attacks were fixed. They are rolled in this order.',
    fields: {
      strikes: z.array(strikeSchema).describe('One for each attacker and each model that it attacks.'),
    },
    evolve: (state, { strikes }) => {
      if (state.stack.at(-1)?.step === 'ATTACK') state.stack.pop();
      for (const strike of strikes.toReversed()) state.stack.push({ step: 'STRIKE', strike });
    },
    text: ({ strikes }, name) =>
      strikes
        .map(
          (each) =>
            `${name(each.figure)} has ${each.dice}D10 at ${each.needed}+ against ${name(each.target)}.`,
        )
        .join(' ') || 'The attack finds nobody.',
  }),
  event({
    type: 'rerollOffered',
    description: 'A Zeo Hunter has rolled, and must choose what to roll again.',
    fields: { figure, hitsScored, combatFace: z.int().describe('What the Combat Die shows.') },
    evolve: (state, { hitsScored: hits, combatFace }) =>
      replaceTop(state, { step: 'REROLL', strike: topFrame(state, 'STRIKE').strike, hits, combatFace }),
    text: (offer, name) => `${name(offer.figure)} may reroll.`,
  }),
  event({
    type: 'strikeResolved',
    description: 'All the dice of one attack on one model were rolled. What they do follows.',
    fields: {
      figure,
      target,
      hitsScored,
      saves: z.int().describe('The Armor dice that succeeded.'),
      combatResult: combatResultSchema.nullable().describe('Null if the Combat Die does not count.'),
      losses: z.int().describe('The Defenses that it takes, from 0 to 2. For a structure, 1 destroys it.'),
      knockback: z.boolean().describe('Whether the target is to be pushed.'),
      demolition: z
        .boolean()
        .optional()
        .describe('True for an attack on a structure, which scores a hit only by destroying it.'),
    },
    evolve: (state, { target: id, losses, knockback }) => {
      const { strike } = topFrame(state, 'STRIKE', 'REROLL');
      state.stack.pop();
      if (knockback) afterStrikes(state, { step: 'KNOCKBACK', figure: id, point: strike.from });
      for (let loss = 0; loss < losses; loss++) state.stack.push({ step: 'LOSS', figure: id });
    },
    text: ({ hitsScored: hits, saves, combatResult, demolition, ...strike }, name) => {
      const [attacker, victim] = [name(strike.figure), name(strike.target)];
      if (demolition) return `${attacker} ${hits > 0 ? 'destroys' : 'does no harm to'} ${victim}.`;
      if (hits === 0) return `${attacker} misses ${victim}.`;
      return `${attacker} hits ${victim}: ${hits} scored, ${saves} saved${combatResult ? `, ${inWords(combatResult)}` : ''}.`;
    },
  }),
  event({
    type: 'burnFlared',
    description: 'A Burn token is about to cost a Defense.',
    fields: { figure },
    evolve: (state, burn) => void state.stack.push({ step: 'LOSS', figure: burn.figure }),
    text: (burn, name) => `${name(burn.figure)} burns.`,
  }),
  event({
    type: 'lossTakenOver',
    description: "A Bodyguard took a friend's loss on itself.",
    fields: { figure, target: z.string().describe('The friend.') },
    evolve: (state, guard) => replaceTop(state, { step: 'LOSS', figure: guard.figure }),
    text: (guard, name) => `${name(guard.figure)} shields ${name(guard.target)}.`,
  }),
  event({
    type: 'defenseLost',
    description: 'A figure lost a Defense.',
    fields: { figure },
    evolve: (state, loss) => {
      state.stack.pop();
      figureOf(state, loss.figure).defenses--;
    },
    text: (loss, name) => `${name(loss.figure)} loses a Defense.`,
  }),
  event({
    type: 'overloadGained',
    description: 'A figure took a System Overload token.',
    fields: { figure, overload: overloadSchema },
    evolve: (state, gained) => {
      const model = figureOf(state, gained.figure);
      model.overloads = [...model.overloads, gained.overload];
    },
    text: (gained, name) => `${name(gained.figure)} suffers a System Overload: ${inWords(gained.overload)}.`,
  }),
  event({
    type: 'figureRemoved',
    description: 'A figure was removed, or a structure destroyed.',
    fields: { figure },
    evolve: (state, { figure: id }) => {
      const gone = { position: null, facing: null, tokens: 0, overloads: [], lockOn: null };
      Object.assign(figureOf(state, id), { status: 'REMOVED', ...gone });
      state.stack = state.stack.filter((frame) => !befalls(frame, id));
      for (const objective of state.objectives) if (objective.structure === id) objective.structure = null;
    },
    text: (removal, name) => `${name(removal.figure)} is removed.`,
  }),
] as const;
