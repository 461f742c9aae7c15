import type { TableResult } from '../../tournament/standings';
import { BY_THE_SERVER, type Edit, type Signature } from './edit';
import { entrantOf, tableAt, type TableAddress, type Tournament } from './state';

export function describeResult(
  tournament: Tournament,
  address: TableAddress,
  result: TableResult | null,
): string {
  const nameOf = (id: string): string => entrantOf(tournament, id).name;
  const place = `Round ${address.round}, table ${address.table}`;
  const players = tableAt(tournament, address)
    .entrants.map((id, side) => (result?.scores ? `${nameOf(id)} (${result.scores[side]})` : nameOf(id)))
    .join(' against ');
  if (!result) return `${place}, ${players}: no result.`;
  const { outcome, winner, reason } = result;
  const words = { WIN: `${winner && nameOf(winner)} wins`, DRAW: 'a draw', LOSS: 'both lose', ABORT: 'void' };
  return `${place}, ${players}: ${words[outcome]} (${reason}).`;
}

/** Sets or corrects a table's result. A second no-show running withdraws its entrant. */
export function decideTable(
  edit: Edit,
  address: TableAddress,
  result: TableResult | null,
  { note, signature }: { note?: string; signature?: Signature } = {},
): void {
  const text = [describeResult(edit.tournament, address, result), note].filter(Boolean).join(' ');
  edit.record({ type: 'decided', ...address, result }, text, signature);
  const { entrants } = tableAt(edit.tournament, address);
  readmitAbsentees(edit, entrants);
  if (result?.reason !== 'NO_SHOW' || edit.tournament.finished) return;
  for (const id of entrants) {
    const { name, withdrawn } = entrantOf(edit.tournament, id);
    if (withdrawn || id === result.winner || !missedLastTwo(edit.tournament, id)) continue;
    const change = {
      type: 'entrantChanged',
      entrant: id,
      set: { withdrawn: true },
      forNoShows: true,
    } as const;
    edit.record(change, `${name} is withdrawn, after two no-shows running.`, BY_THE_SERVER);
  }
}

/** Lets back in whoever was withdrawn for a no-show that has since been corrected or undone. */
export function readmitAbsentees(edit: Edit, among: readonly string[]): void {
  for (const entrant of edit.tournament.absentees.filter((id) => among.includes(id))) {
    if (missedLastTwo(edit.tournament, entrant)) continue;
    const text = `${entrantOf(edit.tournament, entrant).name} is back in, as a no-show no longer counts.`;
    edit.record({ type: 'entrantChanged', entrant, set: { withdrawn: false } }, text, BY_THE_SERVER);
  }
}

function missedLastTwo({ rounds }: Tournament, id: string): boolean {
  const tables = rounds.flatMap((round) => round.tables.find(({ entrants }) => entrants.includes(id)) ?? []);
  const missed = tables
    .slice(-2)
    .filter(({ result }) => result?.reason === 'NO_SHOW' && result.winner !== id);
  return missed.length === 2;
}
