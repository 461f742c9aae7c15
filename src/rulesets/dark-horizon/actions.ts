import type { ActionOf } from '../../kernel/actions';
import { closeCombat, respond } from './close-combat';
import { operateDoor } from './doors';
import { unlessThwarted } from './fog';
import { enter, moveDiagonal, moveForward, turn } from './movement';
import { pass } from './sequence';
import { fire, snapFire } from './shooting';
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
