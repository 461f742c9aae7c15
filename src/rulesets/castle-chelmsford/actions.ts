import type { ActionOf } from '../../kernel/actions';
import { changeWeapons, giveItem, pickItem, reload, useItem } from './items';
import { charge, faceAttacker, fight } from './melee';
import { leap, move, turn } from './movement';
import { endTurn } from './sequence';
import { aimedShot, moveAndFire, rapidFire } from './shooting';

/** The sheet's thirteen, in its order, and the two that a referee needs besides. */
export const ACTIONS = [
  move,
  turn,
  leap,
  aimedShot,
  rapidFire,
  moveAndFire,
  charge,
  fight,
  reload,
  useItem,
  pickItem,
  giveItem,
  changeWeapons,
  faceAttacker,
  endTurn,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
