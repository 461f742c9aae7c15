import type { ActionOf } from '../../sdk';
import { closeCombat, respond } from './combat/close-combat';
import { operateDoor } from './doors';
import { unlessThwarted } from './fog';
import { enter, moveDiagonal, moveForward, turn } from './movement';
import { pass } from './sequence';
import { fire, snapFire } from './combat/shooting';
import { COST } from './tables';

export const ACTIONS = [
  unlessThwarted(enter, COST.move),
  unlessThwarted(moveForward, COST.move),
  unlessThwarted(moveDiagonal, COST.move),
  turn,
  unlessThwarted(operateDoor, COST.door),
  unlessThwarted(fire, COST.fire),
  unlessThwarted(snapFire, COST.snapFire),
  closeCombat,
  respond,
  pass,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
