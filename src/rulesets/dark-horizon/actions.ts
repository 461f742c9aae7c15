import type { ActionOf } from '../../kernel/actions';
import { closeCombat, respond } from './close-combat';
import { operateDoor } from './doors';
import { enter, moveDiagonal, moveForward, turn } from './movement';
import { pass } from './sequence';
import { fire, snapFire } from './shooting';

export const ACTIONS = [
  enter,
  moveForward,
  moveDiagonal,
  turn,
  operateDoor,
  fire,
  snapFire,
  closeCombat,
  respond,
  pass,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
