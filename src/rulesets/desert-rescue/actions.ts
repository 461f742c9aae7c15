import type { ActionOf } from '../../sdk';
import { deploy, disembark, drive, embark } from './movement/apc';
import { fireApc } from './combat/apc-weapons';
import { liftRoyal, setDownRoyal } from './movement/carrying';
import { coverFire } from './combat/cover-fire';
import { handToHand } from './combat/hand-to-hand';
import { move } from './movement/movement';
import { endTurn } from './sequence';
import { fire } from './combat/shooting';

export const ACTIONS = [
  deploy,
  move,
  fire,
  coverFire,
  handToHand,
  liftRoyal,
  setDownRoyal,
  embark,
  disembark,
  drive,
  fireApc,
  endTurn,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
