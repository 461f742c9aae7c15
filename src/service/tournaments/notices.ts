import type { Notice } from '../../storage/notices';
import { notice } from '../events/kinds';
import {
  activeIn,
  entrantOf,
  isComplete,
  judgesOf,
  tableAt,
  type Change,
  type Entrant,
  type Tournament,
} from './state';

/** What one change tells the judges, and the entrants' accounts. A webhook's `tag` may be the tournament's id. */
export function noticesOf(before: Tournament, after: Tournament, change: Change): Notice[] {
  const about = { tournamentId: after.id, name: after.settings.name };
  const tagged = { tags: [after.id] };
  const judgesAnd = (entrants: readonly Entrant[]): (string | null)[] => [
    ...judgesOf(after),
    ...entrants.map(({ account }) => account),
  ];
  // Any organiser can enter any account, so a result goes only to one that agreed to take part.
  const agreed = (entrants: readonly Entrant[]): Entrant[] => entrants.filter((entrant) => entrant.agreed);

  if (change.type === 'finished')
    return [notice('tournament.finished', judgesAnd(agreed(after.entrants)), about, tagged)];
  if (change.type === 'roundStarted' || change.type === 'roundUndone') {
    const type = change.type === 'roundStarted' ? 'round.started' : 'round.undone';
    return [notice(type, judgesAnd(activeIn(after)), { ...about, round: change.round }, tagged)];
  }
  if (change.type !== 'decided' && change.type !== 'reported') return [];

  const { round, table } = change;
  const { entrants, gameId, result } = tableAt(after, change);
  const audience = judgesAnd(agreed(entrants.map((id) => entrantOf(after, id))));
  const place = { ...about, round, table, entrants };
  if (change.type === 'reported')
    return change.disputes ? [notice('table.disputed', audience, place, tagged)] : [];
  const corrected = Boolean(tableAt(before, change).result);
  const { outcome = null, winner = null, reason = null } = result ?? {};
  const data = { ...place, gameId, outcome, winner, reason, corrected };
  const notices = [notice('table.decided', audience, data, tagged)];
  if (!corrected && isComplete(after.rounds[round - 1]))
    notices.push(notice('round.finished', judgesAnd(agreed(after.entrants)), { ...about, round }, tagged));
  return notices;
}
