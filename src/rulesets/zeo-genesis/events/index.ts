import type { EventOf } from '../../../sdk';
import { ACTION_EVENTS } from './actions';
import { COMBAT_EVENTS } from './combat';
import { TURN_EVENTS } from './turns';

export const EVENTS = [...TURN_EVENTS, ...ACTION_EVENTS, ...COMBAT_EVENTS] as const;

export type Event = EventOf<typeof EVENTS>;
