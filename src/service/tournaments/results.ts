import { canonicalJson, sha256 } from '../../match/digest';
import { badField, Failure } from '../../match/failure';
import type { TableResult } from '../../tournament/standings';
import { accountOf, lacking, requireScope } from '../accounts/credentials';
import type { Call } from '../call';
import {
  editTournament,
  judgesTable,
  ownEntrantAt,
  requireEntrant,
  requireRound,
  requireTournamentJudge,
  type Addressed,
  type TournamentParts,
} from './access';
import { decideTable, describeResult } from './deciding';
import type { Edit } from './edit';
import { queueRuling } from './rulings';
import { isDisputed, tableAt, type Entrant, type Table, type TableAddress, type Tournament } from './state';

export interface Report extends Addressed, TableAddress {
  readonly outcome: TableResult['outcome'];
  readonly winner?: string;
  readonly scores?: readonly { readonly entrant?: string; readonly seat?: string; readonly value: number }[];
  readonly noShow?: boolean;
  readonly note?: string;
}

export async function reportResult(
  call: Call<TournamentParts | 'commands'>,
  report: Report,
): Promise<Tournament> {
  const address = { round: report.round, table: report.table };
  const { tournament } = await editTournament(call, 'reportResult', report, (edit) => {
    const { before } = edit;
    const table = requireTable(before, address);
    if (table.gameId !== null) return;
    if (judgesTable(call, before, table)) {
      decideTable(edit, address, resultOf(before, report), { note: report.note });
      return;
    }
    const entrant = ownEntrantAt(call, before, table);
    if (!entrant)
      throw lacking(call.credential, 'a key that judges the tournament, or one of an entrant at this table');
    requireScope(call.credential, 'PLAY');
    reportAsEntrant(edit, address, entrant, resultOf(before, report), report.note);
  });
  const { gameId } = requireTable(tournament, address);
  return gameId === null ? tournament : adjudicateTable(call, tournament, gameId, report);
}

function requireTable(tournament: Tournament, { round, table }: TableAddress): Table {
  const { tables } = requireRound(tournament, round);
  const found = tables[table - 1];
  if (!found)
    throw new Failure('NOT_FOUND', `There is no table ${table}: round ${round} has ${tables.length}.`);
  return found;
}

function resultOf(tournament: Tournament, report: Report): TableResult {
  const { outcome, noShow } = report;
  const { seats } = requireRound(tournament, report.round);
  const { entrants } = tableAt(tournament, report);
  const seated = (given: string, ...path: PropertyKey[]): string => {
    const { id, name } = requireEntrant(tournament, given, ...path);
    if (!entrants.includes(id)) throw badField(`${name} does not play at this table`, ...path);
    return id;
  };
  if ((outcome === 'WIN') !== (report.winner !== undefined))
    throw badField('must be given for a WIN, and only then', 'winner');
  if (noShow && outcome !== 'WIN' && outcome !== 'LOSS')
    throw badField('goes with a WIN for whoever came, or a LOSS if neither did', 'noShow');
  const scoreOf = (side: 0 | 1): number => {
    const score = report.scores?.find(({ entrant, seat }, index) =>
      entrant === undefined
        ? seat === seats[side]
        : seated(entrant, 'scores', index, 'entrant') === entrants[side],
    );
    if (!score) throw badField(`need one for the seat ${seats[side]}, or for its entrant`, 'scores');
    return score.value;
  };
  return {
    outcome,
    winner: report.winner === undefined ? null : seated(report.winner, 'winner'),
    reason: noShow ? 'NO_SHOW' : 'REPORT',
    scores: report.scores ? [scoreOf(0), scoreOf(1)] : null,
  };
}

/** To leave the scores out is not to dispute them, but they count only if both give them. */
function agree(a: TableResult, b: TableResult): boolean {
  const sameScores = !a.scores || !b.scores || String(a.scores) === String(b.scores);
  return a.outcome === b.outcome && a.winner === b.winner && sameScores;
}

function reportAsEntrant(
  edit: Edit,
  address: TableAddress,
  entrant: Entrant,
  result: TableResult,
  note?: string,
): void {
  const table = tableAt(edit.before, address);
  if (table.result || isDisputed(table)) {
    const standing = table.result ?? table.reports.find((report) => report.entrant === entrant.id)?.result;
    if (standing && agree(standing, result)) return;
    const state = table.result ? 'has its result' : 'is disputed';
    throw new Failure('JUDGE_NEEDED', `The table ${state}, and only a judge can change that.`);
  }
  const other = table.reports.find((report) => report.entrant !== entrant.id)?.result;
  const disputes = other !== undefined && !agree(other, result);
  const text = [`${entrant.name} reports: ${describeResult(edit.before, address, result)}`, note];
  edit.record(
    { type: 'reported', ...address, entrant: entrant.id, result, disputes },
    text.filter(Boolean).join(' '),
  );
  if (!other || disputes) return;
  const reason = other.reason === result.reason ? result.reason : 'REPORT';
  decideTable(edit, address, { ...result, reason, scores: other.scores && result.scores });
}

/** A game's result is in its own log, so a judge's report adjudicates it, and the tournament follows. */
async function adjudicateTable(
  call: Call<TournamentParts | 'commands'>,
  tournament: Tournament,
  gameId: string,
  { idempotencyKey, ...report }: Report,
): Promise<Tournament> {
  const table = tableAt(tournament, report);
  if (ownEntrantAt(call, tournament, table))
    throw new Failure(
      'FORBIDDEN',
      'This table is decided by its game, or by a judge who does not play in it.',
    );
  requireTournamentJudge(call, tournament);
  const { outcome, winner, scores } = resultOf(tournament, report);
  const { seats } = requireRound(tournament, report.round);
  const command = {
    type: 'adjudicate',
    outcome,
    winners: seats.filter((_, side) => table.entrants[side] === winner),
    scores: scores?.map((value, side) => ({ seat: seats[side] ?? '', value })),
    note: report.note ?? 'A judge of the tournament reports it.',
  } as const;
  const ruling = { author: accountOf(call.credential), command, noShow: report.noShow };
  const retry =
    idempotencyKey === undefined
      ? undefined
      : { key: `@${ruling.author}:${idempotencyKey}`, fingerprint: sha256(canonicalJson(report)) };
  await call.service.commands.execute(gameId, ({ registration }) => ({
    command,
    retry,
    alongside: (manager) => queueRuling(manager, registration, ruling),
  }));
  return call.service.tournaments.current(tournament.id);
}
