import { z, type EventOf } from '../../../sdk';
import { COMBAT_EVENTS } from './combat';
import { event, figure } from './fields';
import { MOVEMENT_EVENTS } from './movement';
import { isCarrier } from '../state';

export const EVENTS = [
  event({
    type: 'turnBegan',
    description: 'A turn began: every figure has its Points again, and cover fire lapses.',
    fields: { turn: z.int().describe('Its number.') },
    evolve: (state, { turn }) => {
      state.turn = turn;
      state.royalLifted = false;
      state.royalWalked = false;
      state.apc.hexesDriven = 0;
      state.apc.gunner = null;
      for (const each of state.figures) {
        each.pointsLeft = each.status === 'REMOVED' ? 0 : each.points;
        each.coverAim = null;
        each.hasAttacked = false;
        each.hasCarried = isCarrier(state, each);
        each.hasDriven = false;
        each.hasRidden = false;
      }
    },
    text: ({ turn }) => `Turn ${turn} begins.`,
  }),
  event({
    type: 'fuzzyPhaseBegan',
    description: 'The Marines ended their turn.',
    fields: { turn: z.int().describe('Its number.') },
    text: ({ turn }) => `The Fuzzies' phase of turn ${turn} begins.`,
  }),
  event({
    type: 'pairDiscovered',
    description: 'The Special Ops Marine or the Royal attacked or was seen, and both are now fair game.',
    fields: { figure, seenBy: z.string().nullable().describe('The Fuzzy that saw it. Null if it attacked.') },
    evolve: (state) => {
      state.pairHidden = false;
    },
    text: (found, name) =>
      `${name(found.figure)} ${found.seenBy === null ? 'attacks' : `is seen by ${name(found.seenBy)}`}, and the hiding is over.`,
  }),
  ...MOVEMENT_EVENTS,
  ...COMBAT_EVENTS,
] as const;

export type Event = EventOf<typeof EVENTS>;
