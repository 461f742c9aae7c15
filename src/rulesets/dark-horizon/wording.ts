import { counted, detailListing, inWords, leftTheBoard, listed, type Detail, type Result } from '../../sdk';
import { holdsGoal } from './sequence';
import { capacityOf, type Figure, type State } from './state';
import { modSchema, weaponName } from './tables';

/** The damage that removes a figure, and the damage that only hampers it. */
const VITAL = ['head', 'torso', 'overall'] as const;
const LIMBS = ['leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;

/** Every published game names these for every figure, so they are put in words once. */
const WORDS = new Map(
  [...VITAL, ...LIMBS, ...modSchema.options].map((each) => [each, each === 'TMA' ? each : inWords(each)]),
);

export function briefing({ setup }: State): string {
  return (
    'The agents win if one of them stands on a goal square (C) when a turn ends. ' +
    `The CorpGuard wins by preventing that for ${counted(setup.turns, 'turn')}, or by removing every agent.`
  );
}

export function resultText(state: State, { reason }: Result): string {
  if (reason === 'ELIMINATION') return 'No agent was left.';
  if (reason === 'TURN_LIMIT') return `Turn ${state.turn}, the last, ended with no agent on a goal square.`;
  const holders = state.figures.filter((figure) => holdsGoal(state, figure)).map(({ name }) => name);
  return `${listed(holders)} stood on a goal square when turn ${state.turn} ended.`;
}

export function details(state: State, figure: Figure): Detail[] {
  const { damage, mods } = figure;
  const capacity = capacityOf(state, figure);
  const marked = (part: keyof typeof damage): string =>
    `${WORDS.get(part)} ${damage[part]}/${capacity[part]}`;
  const fatal = VITAL.find((part) => damage[part] >= capacity[part]);
  return [
    ...(figure.status === 'REMOVED' ? [leftTheBoard(fatal ? `Removed by ${fatal} damage` : 'Removed')] : []),
    { label: 'Weapon', value: weaponName(figure.weapon) },
    ...detailListing('Cybermods', mods, (mod) => WORDS.get(mod) ?? mod),
    ...detailListing('Damage that removes it', VITAL.map(marked)),
    ...detailListing('Damage to limbs', LIMBS.filter((limb) => damage[limb] > 0).map(marked)),
  ];
}
