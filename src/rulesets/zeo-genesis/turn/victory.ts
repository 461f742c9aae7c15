import { flatMap, sumOf, type Verdict } from '../../../sdk';
import { fightersOf, forceOf, heldBy, opponentOf, type State } from '../state';
import { structuresOf, yetToCallIn } from '../combat/structures';

function win(winner: string, reason: string): Verdict {
  return { outcome: 'WIN', winner, reason };
}

function defeatOf(state: State, seat: string): string | null {
  const { useCohesion, demolitionWins } = state.setup.options;
  if (fightersOf(state, seat).length === 0) return 'ELIMINATION';
  if (useCohesion && forceOf(state, seat).cohesion === 0) return 'COHESION';
  if (!demolitionWins) return null;
  const placed = structuresOf(state, seat).filter(({ status }) => status !== 'RESERVE');
  const razed = placed.length > 0 && placed.every(({ status }) => status === 'REMOVED');
  return razed && yetToCallIn(state, seat).length === 0 ? 'DEMOLITION' : null;
}

/** Between activations: whether either side is beaten. */
export function verdictByDefeat(state: State): Verdict | null {
  const [beaten, also] = flatMap(state.forces, ({ seat }) => {
    const reason = defeatOf(state, seat);
    return reason === null ? [] : [{ seat, reason }];
  });
  if (!beaten) return null;
  return also
    ? { outcome: 'DRAW', winner: null, reason: 'MUTUAL_DEFEAT' }
    : win(opponentOf(state, beaten.seat), beaten.reason);
}

/** The side that is ahead by the first measure on which the two differ. */
export function leadByStanding(state: State): { seat: string; measure: string } | null {
  const measures = {
    objectives: (seat: string): number => heldBy(state, seat).length,
    Cohesion: (seat: string): number => forceOf(state, seat).cohesion,
    Defenses: (seat: string): number => sumOf(fightersOf(state, seat), ({ defenses }) => defenses),
  };
  for (const [measure, of] of Object.entries(measures)) {
    const leader = state.forces.find(({ seat }) => of(seat) > of(opponentOf(state, seat)));
    if (leader) return { seat: leader.seat, measure };
  }
  return null;
}

export function verdictByStanding(state: State): Verdict {
  const lead = leadByStanding(state);
  return lead ? win(lead.seat, 'REGROUP_LIMIT') : { outcome: 'DRAW', winner: null, reason: 'REGROUP_LIMIT' };
}

function holdsEnough(state: State, seat: string): boolean {
  const { objectivesToWin, fortifiedToWin } = state.setup.options;
  const held = heldBy(state, seat);
  const fortified = held.filter(({ structure }) => structure !== null);
  return held.length >= (objectivesToWin ?? Infinity) || fortified.length >= (fortifiedToWin ?? Infinity);
}

/** During either side's Regroup. */
export function verdictByRegroup(state: State, regrouping: string): Verdict | null {
  const [holder, also] = state.forces.filter(({ seat }) => holdsEnough(state, seat));
  if (holder)
    return also ? { outcome: 'DRAW', winner: null, reason: 'OBJECTIVES' } : win(holder.seat, 'OBJECTIVES');
  return forceOf(state, regrouping).regroups >= state.setup.options.regroupLimit
    ? verdictByStanding(state)
    : null;
}
