import type { ActionOf } from '../../kernel/actions';
import { activate, endActivation, followUp } from './activation';
import { decline, react } from './answers';
import { lockOn, melee, shoot } from './attacks';
import { takeLoss } from './damage';
import { chooseEdge, deploy, deployStructure } from './deployment';
import { evadeMove, move } from './moves';
import { regroup, reinforce } from './regroup';
import { reroll } from './rolling';
import { commandDrones, repair } from './skills';

// prettier-ignore
export const ACTIONS = [
  chooseEdge, deploy, deployStructure,
  activate, followUp, move, shoot, melee, lockOn, repair, commandDrones, endActivation,
  regroup, reinforce,
  react, reroll, takeLoss, evadeMove, decline,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
