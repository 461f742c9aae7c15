import type { Step } from '../../match/commands';
import { publishEntry, publishGame, STRANGER, type Registration } from '../../match/publish';
import { isBuiltIn } from '../../rulesets/registry';
import { isHeavy } from '../workers/cost';

/**
 * Works out what will be told of a plug-in's new entry, before it is stored. A text, a view or a legal list that throws
 * would otherwise fail the request after its commit, and every read of the game from then on.
 */
export function dryRun({ match, entry }: Step, registration: Registration): void {
  if (isBuiltIn(match.setup.ruleset)) return;
  const { referee, state, setup } = match;
  for (const reader of [STRANGER, ...setup.seats.map(({ seat }) => ({ ...STRANGER, seats: [seat] }))]) {
    publishGame(match, registration, reader);
    publishEntry(match, entry, reader);
  }
  if (isHeavy(match)) return;
  for (const { seat } of referee.awaiting(state)) {
    referee.legalActions(state, seat);
    referee.forms(state, seat);
  }
}
