import type { ActionOf } from '../../sdk';
import { changeWeapons, giveItem, pickItem, reload, useItem } from './equipment/items';
import { charge, faceAttacker, fight } from './combat/melee';
import { leap, move, turn } from './movement';
import { endTurn } from './sequence';
import { aimedShot, moveAndFire, rapidFire } from './combat/shooting';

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
