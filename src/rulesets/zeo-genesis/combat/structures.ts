import { flatDistance, HAIR, refuse, sharesHeight, type Position } from '../../../sdk';
import { bodyOf, enemiesTouching } from '../battlefield';
import { forceOf, isStructure, profileOf, type Figure, type State } from '../state';
import type { Refusal } from '../vocabulary';

export function structuresOf(state: State, seat: string): Figure[] {
  return state.figures.filter((each) => each.side === seat && isStructure(state, each));
}

export function isDeployable(state: State, structure: Figure): boolean {
  const { structures } = state.setup.options;
  return structures === 'AS_LISTED'
    ? profileOf(state, structure).deployable
    : structures === 'ALL_DEPLOYABLE';
}

export function hasReachedLimit(state: State, seat: string): boolean {
  const placed = structuresOf(state, seat).filter(({ status }) => status !== 'RESERVE');
  return placed.length >= (state.setup.options.structureLimit ?? Infinity);
}

/** Whether a side is in a Regroup, or has one to come. */
function hasRegroupLeft(state: State, seat: string): boolean {
  const frame = state.stack.at(-1);
  if (frame?.step === 'CALL_IN' && frame.seat === seat) return true;
  return forceOf(state, seat).regroups < (state.setup.options.regroupQuota ?? Infinity);
}

/** The structures that a side could still call in at a Regroup. */
export function yetToCallIn(state: State, seat: string): Figure[] {
  if (hasReachedLimit(state, seat) || !hasRegroupLeft(state, seat)) return [];
  return structuresOf(state, seat).filter((each) => each.status === 'RESERVE' && isDeployable(state, each));
}

/** Where demolition wins, a side could otherwise keep its structure safe by standing on every site. */
export function checkSitesClear(state: State, figure: Figure, at: Position): Refusal | null {
  if (!state.setup.options.demolitionWins) return null;
  const body = bodyOf(state, figure, at);
  for (const structure of yetToCallIn(state, figure.side)) {
    const blocked = state.objectives.find((objective) => {
      const site = bodyOf(state, structure, objective.position);
      return (
        flatDistance(body, site) < body.radius + site.radius - HAIR &&
        sharesHeight(body.z, body.height, site.z, site.z + site.height)
      );
    });
    if (blocked && enemiesTouching(state, figure, at).length === 0)
      return refuse(
        'zg.structures',
        () => `${figure.name} must leave ${blocked.name} clear for the ${structure.name}.`,
      );
  }
  return null;
}
