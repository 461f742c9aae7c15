import { stringify } from 'csv-stringify/sync';
import type { TieBreak } from '../../tournament/standings';
import { showStandings } from './show';
import { bySlice } from './slices';
import { entrantOf, type Tournament } from './state';

type Row = readonly (string | number | null | undefined)[];

const ROWS_AT_ONCE = 200;

/** In many countries Excel splits a line at its semicolons, so what follows one may begin a cell too. */
function defused(name: string): string {
  return name.replace(/;(?=[\s"]*[=+@-])/g, ";'");
}

/** Excel reads UTF-8 only behind a byte-order mark, and takes a cell that starts with = + - or @ for a formula. */
async function csvOf(rows: readonly Row[]): Promise<string> {
  const options = { record_delimiter: 'windows', escape_formulas: true, cast: { string: defused } };
  const parts = await bySlice(rows, (slice) => stringify(slice, options), ROWS_AT_ONCE);
  return `\uFEFF${parts.join('')}`;
}

export function standingsCsv(tournament: Tournament): Promise<string> {
  const hasOwnColumn = (name: TieBreak): boolean => name !== 'WINS';
  const tieBreaks = tournament.settings.tieBreaks.filter(hasOwnColumn).map((name) => name.toLowerCase());
  const rows = showStandings(tournament).map((standing): Row => {
    const { rank, entrant, name, points, wins, draws, losses, byes, withdrawn } = standing;
    const values = standing.tieBreaks.filter(({ name }) => hasOwnColumn(name)).map(({ value }) => value);
    return [rank, name, points, wins, draws, losses, byes, ...values, withdrawn ? 'yes' : 'no', entrant];
  });
  const results = ['points', 'wins', 'draws', 'losses', 'byes'];
  return csvOf([['rank', 'name', ...results, ...tieBreaks, 'withdrawn', 'entrant_id'], ...rows]);
}

const GAME_COLUMNS = [
  'round',
  'table',
  'first',
  'second',
  'outcome',
  'winner',
  'reason',
  'first_score',
  'second_score',
  'game_id',
];

export function gamesCsv(tournament: Tournament): Promise<string> {
  const nameOf = (id?: string | null): string | null => (id ? entrantOf(tournament, id).name : null);
  const rows = tournament.rounds.flatMap(({ tables, byes }, round): Row[] => [
    ...tables.map(({ entrants, result, gameId }, table) => {
      const { outcome, winner, reason, scores } = result ?? {};
      const ending = [outcome, nameOf(winner), reason, scores?.[0], scores?.[1]];
      return [round + 1, table + 1, ...entrants.map(nameOf), ...ending, gameId];
    }),
    ...byes.map((id) => [round + 1, null, nameOf(id), null, 'BYE', null, null, null, null, null]),
  ]);
  return csvOf([GAME_COLUMNS, ...rows]);
}
