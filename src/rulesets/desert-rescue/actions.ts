import type { ActionOf } from '../../kernel/actions';
import { deploy, disembark, drive, embark } from './apc';
import { fireApc } from './apc-weapons';
import { liftRoyal, setDownRoyal } from './carrying';
import { coverFire } from './cover-fire';
import { handToHand } from './hand-to-hand';
import { move } from './movement';
import { endTurn } from './sequence';
import { fire } from './shooting';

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
