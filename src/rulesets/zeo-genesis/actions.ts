import type { ActionOf } from '../../sdk';
import { activate, endActivation, followUp } from './turn/activation';
import { decline, react } from './combat/answers';
import { lockOn, melee, shoot } from './combat/attacks';
import { takeLoss } from './combat/damage';
import { chooseEdge, deploy, deployStructure } from './turn/deployment';
import { evadeMove, move } from './movement/moves';
import { regroup, reinforce } from './turn/regroup';
import { reroll } from './combat/rolling';
import { commandDrones, repair } from './forces/skills';

// prettier-ignore
export const ACTIONS = [
  chooseEdge, deploy, deployStructure,
  activate, followUp, move, shoot, melee, lockOn, repair, commandDrones, endActivation,
  regroup, reinforce,
  react, reroll, takeLoss, evadeMove, decline,
] as const;

export type Action = ActionOf<typeof ACTIONS>;
