import { chance, figureOf, findFigure, idSchema, inWords, named, refuse, z } from '../../../sdk';
import { dronesOf } from '../turn/activation';
import { checkAllowance, owedAnAttack, refuseForOwing, useAction } from '../turn/allowance';
import { areTouching, isAt } from '../battlefield';
import { checkChargedHome } from '../movement/charge';
import { fightersOf, hasSkill, profileOf, type Figure, type State } from '../state';
import { actionKindSchema, D10, NEEDED, overloadSchema } from '../tables';
import { figureAction, rollD10 } from '../vocabulary';

const mendSchema = named(
  'ZeoGenesisRepair',
  'What an Engineer tries to put right.',
  z.enum(['DEFENSE', ...overloadSchema.options]),
);
type Mend = z.infer<typeof mendSchema>;

function isInReach(state: State, engineer: Figure, patient: Figure): boolean {
  if (patient === engineer) return true;
  const zeoform = profileOf(state, patient).modelType === 'ZEOFORM';
  return (
    zeoform &&
    patient.side === engineer.side &&
    patient.position !== null &&
    areTouching(state, engineer, patient)
  );
}

function faultsOf(state: State, patient: Figure): Mend[] {
  return mendSchema.options.filter((token) =>
    token === 'DEFENSE'
      ? patient.defenses < profileOf(state, patient).defenses
      : patient.overloads.includes(token),
  );
}

function attemptsAt(state: State, engineer: Figure, token: Mend): number {
  return token === 'DEFENSE' && isAt(state, engineer, 'RESOURCE_COLLECTOR') ? 2 : 1;
}

export const repair = figureAction({
  type: 'repair',
  description: 'An Engineer gives up one action to try to restore a Defense or clear a System Overload.',
  fields: {
    target: idSchema.describe('Itself, or a friendly Zeoform in base contact.'),
    token: mendSchema,
    instead: actionKindSchema.describe('The action that it gives up.'),
  },
  able: (_, figure) =>
    hasSkill(figure, 'ENGINEER')
      ? null
      : refuse('zg.skill.engineer', () => `${figure.name} is not an Engineer.`),
  check(state, engineer, { target, token, instead }) {
    const patient = findFigure(state, target);
    if (!patient || !isInReach(state, engineer, patient))
      return refuse(
        'zg.skill.engineer',
        () => `${engineer.name} can repair only itself, or a friendly Zeoform in base contact.`,
      );
    if (!faultsOf(state, patient).includes(token))
      return refuse(
        'zg.skill.engineer',
        () => `${patient.name} has no ${token === 'DEFENSE' ? 'lost Defense' : `${inWords(token)} token`}.`,
      );
    const owed = instead === 'MELEE' ? owedAnAttack(state, engineer) : [];
    if (owed.length > 0) return refuseForOwing(engineer, owed);
    return (
      checkAllowance(state, engineer, instead) ??
      (instead === 'MELEE' ? checkChargedHome(state, engineer) : null)
    );
  },
  options: (state, engineer) =>
    fightersOf(state, engineer.side).flatMap((patient) =>
      faultsOf(state, patient).flatMap((token) =>
        actionKindSchema.options.map((instead) => ({ target: patient.id, token, instead })),
      ),
    ),
  resolve(play, engineer, { target, token, instead }) {
    useAction(play, engineer, instead);
    for (let left = attemptsAt(play.state, engineer, token); left > 0; left--) {
      if (
        rollD10(play, 'repair', { roller: engineer.id, against: target, needed: NEEDED.repair }) <
        NEEDED.repair
      )
        continue;
      if (token === 'DEFENSE') play.emit({ type: 'defenseRestored', figure: target });
      else play.emit({ type: 'overloadCleared', figure: target, overload: token });
      return;
    }
  },
  odds(state, engineer, { token }) {
    const failure = (NEEDED.repair - 1) / D10;
    const repaired = 1 - (attemptsAt(state, engineer, token) === 2 ? failure * failure : failure);
    return {
      needed: NEEDED.repair,
      modifiers: [],
      outcomes: [chance('REPAIRED', repaired)],
      expectedDamage: 0,
    };
  },
  cost: 1,
  hint: (state, _engineer, { target, token, instead }) =>
    `Repair ${figureOf(state, target).name} (${inWords(token)}), for a ${inWords(instead)} action`,
});

export const commandDrones = figureAction({
  type: 'commandDrones',
  description: 'A Drone Controller gives up its shoot action, so that its drones may activate after it.',
  able: (state, figure) =>
    hasSkill(figure, 'DRONE_CONTROLLER') && dronesOf(state, figure).length > 0
      ? checkAllowance(state, figure, 'SHOOT')
      : refuse('zg.skill.droneController', () => `${figure.name} has no drones to command.`),
  resolve(play, figure) {
    useAction(play, figure, 'SHOOT');
    play.emit({ type: 'dronesCommanded', figure: figure.id });
  },
  cost: 1,
  hint: () => 'Command the drones',
});
