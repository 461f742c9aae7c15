import type { ActionOf } from '../../kernel/actions';
import { climb, jumpDown } from './climbing';
import { firstAid, throwGrenade, useCrowbar } from './equipment';
import { dropGear, pickUpGear } from './gear';
import { move } from './movement';
import { close, open } from './openings';
import { changeStance, turn } from './posture';
import { endActivation } from './sequence';
import { aim, reload, shoot, snapshot, switchFireMode } from './shooting';

export const ACTIONS = [
  move,
  climb,
  jumpDown,
  changeStance,
  turn,
  aim,
  shoot,
  snapshot,
  switchFireMode,
  reload,
  throwGrenade,
  useCrowbar,
  open,
  close,
  firstAid,
  dropGear,
  pickUpGear,
  endActivation,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
