import {
  combinations,
  facingSchema,
  figureOf,
  idsOf,
  inWords,
  isFault,
  oncePerList,
  pointSchema,
  rangeBetween,
  refuse,
  refuseFault,
  type Position,
} from '../../../sdk';
import { MODE_RULES, owedAnAttack, refuseForOwing } from './allowance';
import { bodyOf, enemiesTouching, enemyBodies, isAtOutlet } from '../battlefield';
import { place, standingAt } from './deployment';
import { turnTo } from '../movement/movement';
import { securedFrom } from './objectives';
import { checkSpend, pay, spendsOf } from './spending';
import { actionsOf, activationOf, hasSkill, isStructure, profileOf, type Figure, type State } from '../state';
import { PRICES, DISTANCES, modeSchema, spendSchema, type Mode } from '../tables';
import { figureAction, rollD10, type Play, type Refusal } from '../vocabulary';
import { edgeOf, enemyNearEntry, isAgainstEdge, openPlaces } from '../movement/zones';

function checkFighter(state: State, figure: Figure): Refusal | null {
  if (isStructure(state, figure))
    return refuse('zg.structure.target', () => `${figure.name} is a structure, and does not act.`);
  return figure.status === 'REMOVED' ? refuse('zg.defenses', () => `${figure.name} has been removed.`) : null;
}

/** Whether a figure could activate, given something to pay with. */
export function isAvailable(state: State, figure: Figure): boolean {
  return !checkFighter(state, figure) && (figure.position !== null || openPlaces(state, figure).length > 0);
}

export function canActivate(state: State, figure: Figure): boolean {
  return spendsOf(state, figure).length > 0 && isAvailable(state, figure);
}

const closeEnemies = oncePerList((state: State, figure: Figure) => {
  const body = bodyOf(state, figure);
  const near = enemyBodies(state, figure.side).find((it) => rangeBetween(body, it) < DISTANCES.standOff);
  return { near, touching: enemiesTouching(state, figure)[0] };
});

function checkMode(state: State, figure: Figure, mode: Mode): Refusal | null {
  if (mode === 'FIGHT') return null;
  const { near, touching } = closeEnemies(state, figure);
  if (touching)
    return refuse(
      'zg.mode.fight',
      () => `${figure.name} is in base contact with ${touching.name}, and must Fight.`,
    );
  if (mode === 'CHARGE' || !near) return null;
  return refuse(
    MODE_RULES[mode],
    () => `${figureOf(state, near.id).name} is within 2" of ${figure.name}, which can only Charge or Fight.`,
  );
}

function checkEntry(state: State, figure: Figure, mode: Mode, entry: Position | undefined): Refusal | null {
  const no = (why: () => string): Refusal => refuse('zg.skill.ranker', why);
  const edge = edgeOf(state, figure.side);
  if (!entry)
    return no(() => `${figure.name} is off the table, and needs an "entry" on the ${inWords(edge)} edge.`);
  if (actionsOf(state, mode).moves === 0)
    return no(() => `${figure.name} must come on in a mode that lets it move.`);
  if (!isAgainstEdge(state.setup, edge, entry, profileOf(state, figure).base / 2))
    return no(() => `The base of ${figure.name} must touch the ${inWords(edge)} edge.`);
  const spot = standingAt(state, figure, entry);
  if (isFault(spot)) return refuseFault(state, 'zg.skill.ranker', spot);
  const near = enemyNearEntry(state, figure, spot);
  return near ? no(() => `${near.name} is within 9" of that point.`) : null;
}

function beginActivation(play: Play, figure: Figure, mode: Mode): void {
  const { state } = play;
  const figures = idsOf(enemiesTouching(state, figure));
  play.emit({
    type: 'modeDeclared',
    figure: figure.id,
    activationMode: mode,
    energized: isAtOutlet(state, figure),
    figures,
  });
  if (!figure.overloads.includes('BURN')) return;
  const needed = state.setup.options.burnUpTo + 1;
  if (rollD10(play, 'burn', { roller: figure.id, needed }) < needed)
    play.emit({ type: 'burnFlared', figure: figure.id });
}

const FIELDS = {
  mode: modeSchema,
  spend: spendSchema,
  entry: pointSchema.optional().describe("For a reinforcement only: where its base touches its side's edge."),
};

function activating<const Type extends 'activate' | 'followUp'>(type: Type, description: string) {
  return figureAction({
    type,
    description,
    fields: FIELDS,
    decisions: [type === 'activate' ? 'ACTIVATE' : 'FOLLOW_UP'],
    able: (state, figure) =>
      type === 'followUp' && !state.followers.includes(figure.id)
        ? refuse('zg.skill.team', () => `${figure.name} is not one of those that may follow now.`)
        : checkFighter(state, figure),
    check(state, figure, { mode, spend, entry }) {
      const unpaid = checkSpend(state, figure, spend);
      if (unpaid || !figure.position) return unpaid ?? checkEntry(state, figure, mode, entry);
      if (entry)
        return refuse('zg.skill.ranker', () => `${figure.name} is on the table, and takes no "entry".`);
      return checkMode(state, figure, mode);
    },
    options(state, figure) {
      const ways = combinations(spendsOf(state, figure), modeSchema.options, (spend, mode) => ({
        type,
        figure: figure.id,
        mode,
        spend,
      }));
      if (figure.position || ways.length === 0) return ways;
      return combinations(openPlaces(state, figure), ways, (entry, way) => ({ ...way, entry }));
    },
    form: (state, figure) =>
      figure.position || spendsOf(state, figure).length === 0
        ? null
        : {
            entry: {
              description: `On the ${inWords(edgeOf(state, figure.side))} edge, over 9" from every enemy.`,
            },
          },
    resolve(play, figure, { mode, spend, entry }) {
      if (!pay(play, figure, spend)) return;
      if (entry) place(play, figure, entry);
      beginActivation(play, figure, mode);
    },
    hint: (_state, figure, { mode, spend, entry }) => ({
      ...PRICES[spend],
      text: `${figure.name}: ${inWords(mode)}${spend === 'IMPETUS' ? ', with Impetus' : ''}`,
      position: entry,
    }),
  });
}

export const activate = activating('activate', 'Activates a figure in one of the four modes.');
export const followUp = activating(
  'followUp',
  "Activates a Team Player after its leader, or a drone after its controller, before the enemy's turn.",
);

export function dronesOf(state: State, controller: Figure): Figure[] {
  return state.figures.filter(
    (other) => other.leader === controller.id && other.status !== 'REMOVED' && profileOf(state, other).drone,
  );
}

function followersOf(state: State, leader: Figure): string[] {
  const team = hasSkill(leader, 'TEAM_LEADER')
    ? state.figures.filter((other) => other.leader === leader.id && hasSkill(other, 'TEAM_PLAYER'))
    : [];
  const drones = activationOf(state).commanding ? dronesOf(state, leader) : [];
  return [...new Set([...team, ...drones])].filter(({ status }) => status !== 'REMOVED').map(({ id }) => id);
}

export function completeActivation(play: Play): void {
  const { state } = play;
  const { figure: id, guards } = activationOf(state);
  const figure = figureOf(state, id);
  for (const objective of figure.position ? securedFrom(state, figure, figure.position) : [])
    play.emit({ type: 'objectiveSecured', figure: id, objective: objective.id });
  const [oldest] = figure.overloads;
  if (oldest) play.emit({ type: 'overloadCleared', figure: id, overload: oldest });
  const evaders = guards
    .filter((guard) => guard.reaction === 'EVADE' && figureOf(state, guard.figure).position)
    .map((guard) => guard.figure);
  play.emit({
    type: 'actionsCompleted',
    figure: id,
    followers: figure.position ? followersOf(state, figure) : [],
    evaders,
  });
}

/** A move of no length is a turn, and so is an Aimed Fire action with no shot. */
export function mayTurn(state: State): boolean {
  const { mode, moves, shots, melees } = activationOf(state);
  return mode === 'AIMED_FIRE' ? shots > 0 : moves > 0 && !(mode === 'CHARGE' && melees === 0);
}

export const endActivation = figureAction({
  type: 'endActivation',
  description: "Gives up the rest of the figure's actions.",
  fields: {
    facing: facingSchema(1).optional().describe('A last turn on the spot, for an unused move or Aimed Fire.'),
  },
  able(state, figure) {
    const owed = owedAnAttack(state, figure);
    return owed.length > 0 ? refuseForOwing(figure, owed) : null;
  },
  check: (state, figure, { facing }) =>
    facing === undefined || mayTurn(state)
      ? null
      : refuse('zg.arcs', () => `${figure.name} has no action left to turn with.`),
  form: (state) => (mayTurn(state) ? {} : null),
  resolve(play, figure, { facing }) {
    if (facing !== undefined) turnTo(play, figure, facing);
    completeActivation(play);
  },
  hint: () => 'End the activation',
});
