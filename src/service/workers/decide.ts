import type { Resolution } from '../../match/entry';
import type { Match } from '../../match/match';
import { isHeavy } from './cost';
import { decideNow, type Decision } from './game-tasks';
import type { WorkerPool } from './pool';
import { gameTask } from './tasks';

/** Judges a command: a light game's at once, and a heavy game's in a thread, in its owner's turn. */
export function dispatchDecision(
  workers: WorkerPool,
  match: Match,
  decision: Decision,
  owner: string | null,
): Resolution | Promise<Resolution> {
  if (!isHeavy(match)) return decideNow(match, decision);
  return workers
    .run(gameTask(match, 'decide', decision), { workClass: 'COMMAND', client: owner ?? match.setup.gameId })
    .then(({ happening, state }) => ({ happening, state: { ...state, setup: match.state.setup } }));
}
