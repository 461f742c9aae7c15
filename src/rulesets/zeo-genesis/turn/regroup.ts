import { refuse, sumOf } from '../../../sdk';
import { isAvailable } from './activation';
import { serving, skilledTouching } from '../battlefield';
import { loseCohesion } from '../combat/damage';
import { placeableStructure } from './deployment';
import type { Facility, Skill } from '../forces/profiles';
import {
  fightersOf,
  forceOf,
  hasSkill,
  heldBy,
  isStructure,
  opponentOf,
  profileOf,
  type Figure,
  type State,
} from '../state';
import { NEEDED } from '../tables';
import { figureAction, rollD10, seatAction, type Play } from '../vocabulary';

/** What a side must do with its turn. Null if it is skipped. */
export function dutyOf(state: State, seat: string): 'ACTIVATE' | 'REGROUP' | null {
  if (state.figures.some((each) => each.side === seat && each.tokens > 0 && isAvailable(state, each)))
    return 'ACTIVATE';
  const { regroups, impetus } = forceOf(state, seat);
  if (regroups < (state.setup.options.regroupQuota ?? Infinity)) return 'REGROUP';
  return impetus > 0 ? 'ACTIVATE' : null;
}

/** What a side's structures of one kind give: 1 each, doubled by the right skill in base contact. */
function yieldOf(state: State, seat: string, facility: Facility, ...skills: Skill[]): number {
  return sumOf(serving(state, seat, facility), (each) =>
    skilledTouching(state, seat, each, ...skills).length > 0 ? 2 : 1,
  );
}

function impetusOf(state: State, seat: string): number {
  if (!state.setup.options.useImpetus) return 0;
  const figures = fightersOf(state, seat).filter(({ reinforcement }) => !reinforcement);
  return (
    sumOf(figures, (each) => profileOf(state, each).impetus) +
    yieldOf(state, seat, 'DATA_RELAY', 'HACKER', 'TACTICIAN')
  );
}

function settleCohesion(play: Play, seat: string): void {
  const { state } = play;
  const enemy = opponentOf(state, seat);
  const held = heldBy(state, seat).length;
  const hackers = fightersOf(state, enemy).filter((each) => hasSkill(each, 'HACKER')).length;
  const { cohesion, fullCohesion } = forceOf(state, seat);
  const points = Math.min(
    fullCohesion - cohesion,
    held + yieldOf(state, seat, 'RESOURCE_COLLECTOR', 'ENGINEER') - hackers,
  );
  if (points > 0) play.emit({ type: 'cohesionChanged', seat, points });
  loseCohesion(play, seat, heldBy(state, enemy).length - held);
}

export function rollForPermission(play: Play): void {
  if (!play.state.setup.options.protocolPermission) return;
  const needed = NEEDED.protocolDenied;
  play.emit({ type: 'permissionSettled', denied: rollD10(play, 'permission', { needed }) >= needed });
}

export const regroup = seatAction({
  type: 'regroup',
  description:
    'Spends the turn on getting every token back. It is forced, and allowed, only when none is left.',
  decisions: ['REGROUP', 'ACTIVATE'],
  able: (state, seat) =>
    dutyOf(state, seat) === 'REGROUP'
      ? null
      : refuse(
          'zg.regroup',
          () => `The ${seat} force may Regroup only when it has no token left, and a Regroup to take.`,
        ),
  resolve(play, seat) {
    const { state } = play;
    play.emit({ type: 'forceRegrouped', seat, impetus: impetusOf(state, seat) });
    settleCohesion(play, seat);
    if (fightersOf(state, seat).some((each) => profileOf(state, each).faction === 'PACT'))
      rollForPermission(play);
  },
  hint: () => 'Regroup',
});

function mayReturn(state: State, figure: Figure): boolean {
  return figure.status === 'REMOVED' && hasSkill(figure, 'RANKER') && !isStructure(state, figure);
}

export const reinforce = figureAction({
  type: 'reinforce',
  description: 'Brings a removed Ranker back during a Regroup. It comes on to the table when it activates.',
  decisions: ['CALL_IN'],
  able: (state, figure) =>
    mayReturn(state, figure)
      ? null
      : refuse('zg.skill.ranker', () => `${figure.name} is not a removed Ranker.`),
  resolve: (play, { id }) => play.emit({ type: 'rankerReturned', figure: id }),
  hint: (_state, figure) => `Bring ${figure.name} back`,
});

export function canCallIn(state: State, seat: string): boolean {
  return (
    state.figures.some((each) => each.side === seat && mayReturn(state, each)) ||
    placeableStructure(state, seat) !== undefined
  );
}

/** Where demolition wins, the structure that a regrouping side has to call in before it may stop. */
export function structureDue(state: State): Figure | undefined {
  const frame = state.stack.at(-1);
  return frame?.step === 'CALL_IN' && state.setup.options.demolitionWins
    ? placeableStructure(state, frame.seat)
    : undefined;
}
