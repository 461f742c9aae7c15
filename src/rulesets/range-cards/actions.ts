import type { ActionOf } from '../../sdk';
import { climb, jumpDown } from './movement/climbing';
import { firstAid, throwGrenade, useCrowbar } from './equipment/equipment';
import { dropGear, pickUpGear } from './equipment/gear';
import { move } from './movement/movement';
import { close, open } from './movement/openings';
import { changeStance, turn } from './movement/posture';
import { endActivation } from './sequence';
import { aim, reload, shoot, snapshot, switchFireMode } from './combat/shooting';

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
