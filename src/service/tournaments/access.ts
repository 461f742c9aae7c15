import { excerpt, suggestion } from '../../kernel/problems';
import { badField, Failure } from '../../match/failure';
import { TournamentLog } from '../../storage/entities';
import { accountOf, hasScope, lacking, requireScope, scopesToRun } from '../accounts/credentials';
import type { Call } from '../call';
import { claimKey, claimOf, createdBefore } from '../idempotency';
import type { Edit } from './edit';
import { TOURNAMENT_LIMITS } from './limits';
import {
  entrantOf,
  findEntrant,
  judgesOf,
  type Entrant,
  type Round,
  type Table,
  type Tournament,
} from './state';
import { noSuchTournament } from './store';

export type TournamentParts = 'database' | 'tournaments';

/** A tournament without an owner was made on an open server, and is judged by whomever that is open to. */
export function judgesWithoutKey({ credential, open }: Call<never>, owner: string | null): boolean {
  return owner === null && open === true && credential.kind === 'NONE';
}

export function isJudge(call: Call<never>, tournament: Tournament): boolean {
  const account = accountOf(call.credential);
  return account === null
    ? judgesWithoutKey(call, tournament.settings.owner)
    : judgesOf(tournament).includes(account);
}

export function requireTournamentJudge(call: Call<never>, tournament: Tournament): void {
  if (!isJudge(call, tournament))
    throw lacking(call.credential, "a key of the tournament's owner, or of one of its judges");
  requireScope(call.credential, ...scopesToRun(call.credential, tournament.settings.owner));
}

export function actsAsJudge(call: Call<never>, tournament: Tournament): boolean {
  const { credential } = call;
  const scopes = scopesToRun(credential, tournament.settings.owner);
  return (
    isJudge(call, tournament) &&
    (credential.kind !== 'KEY' || scopes.some((scope) => hasScope(credential, scope)))
  );
}

/** The entrant at this table that the caller's account plays. */
export function ownEntrantAt(
  { credential }: Call<never>,
  tournament: Tournament,
  table: Table,
): Entrant | undefined {
  const account = accountOf(credential);
  const seated = table.entrants.map((id) => entrantOf(tournament, id));
  return account === null ? undefined : seated.find((entrant) => entrant.account === account);
}

/** A judge who plays at a table leaves it to another, if there is one. */
export function judgesTable(call: Call<never>, tournament: Tournament, table: Table): boolean {
  if (!actsAsJudge(call, tournament)) return false;
  const seated = table.entrants.map((id) => entrantOf(tournament, id).account);
  return (
    !ownEntrantAt(call, tournament, table) || judgesOf(tournament).every((judge) => seated.includes(judge))
  );
}

/** A private tournament does not exist for a stranger. */
export async function openTournament(call: Call<'tournaments'>, id: string): Promise<Tournament> {
  return readable(call, await call.service.tournaments.current(id));
}

function readable(call: Call<never>, tournament: Tournament): Tournament {
  const { credential } = call;
  if (!tournament.settings.private || isJudge(call, tournament) || hasScope(credential, 'ADMIN'))
    return tournament;
  const account = accountOf(credential);
  if (account !== null && tournament.entrants.some((entrant) => entrant.account === account))
    return tournament;
  throw noSuchTournament(tournament.id);
}

export interface Addressed {
  readonly tournamentId: string;
  readonly idempotencyKey?: string;
}

/** Carries out a caller's edit. With an idempotency key, a repeat changes nothing and gets the same `ids`. */
export async function editTournament(
  call: Call<TournamentParts>,
  operation: string,
  { idempotencyKey, ...request }: Addressed,
  decide: (edit: Edit) => Promise<void> | void,
): Promise<Pick<Edit, 'tournament' | 'ids'>> {
  const { database, tournaments } = call.service;
  const { tournamentId } = request;
  const claim = claimOf(call, idempotencyKey, [operation, request]);
  const author = accountOf(call.credential);
  const done = await tournaments.edit(tournamentId, author, async (edit) => {
    readable(call, edit.before);
    const earlier = await database.run((manager) => createdBefore(manager, claim));
    if (earlier) edit.ids = earlier;
    else await decide(edit);
    if (edit.rows.length === 0) return;
    await requireRoomInLog(call, edit.before);
    if (claim) edit.writes.unshift((manager) => claimKey(manager, claim, edit.ids));
  });
  // The request that had the key may have committed after this one read the log.
  const isRepeat = claim && done.rows.length === 0;
  return isRepeat ? { ids: done.ids, tournament: await tournaments.current(tournamentId) } : done;
}

async function requireRoomInLog(call: Call<'database'>, tournament: Tournament): Promise<void> {
  const { changes, changesByEntrant } = TOURNAMENT_LIMITS;
  const { id: tournamentId, version } = tournament;
  if (version >= changes) throw new Failure('TOO_LARGE', `A tournament may have ${changes} changes.`);
  const author = accountOf(call.credential);
  if (version < changesByEntrant || author === null || isJudge(call, tournament)) return;
  const made = await call.service.database.run((manager) =>
    manager.countBy(TournamentLog, { tournamentId, author }),
  );
  if (made >= changesByEntrant)
    throw new Failure('TOO_LARGE', `An entrant may make ${changesByEntrant} changes. Ask a judge.`);
}

export function requireUnfinished({ finished }: Tournament): void {
  if (finished) throw new Failure('TOURNAMENT_FINISHED', 'The tournament is over.');
}

export function requireRound({ rounds }: Tournament, number: number): Round {
  const round = rounds[number - 1];
  if (!round)
    throw new Failure(
      'NOT_FOUND',
      `There is no round ${number}: the next to be paired is ${rounds.length + 1}.`,
    );
  return round;
}

/** By its id or its name. Without the path of a field, a wrong one is NOT_FOUND. */
export function requireEntrant(tournament: Tournament, given: string, ...path: PropertyKey[]): Entrant {
  const found = findEntrant(tournament, given);
  if (found) return found;
  if (path.length === 0) throw new Failure('NOT_FOUND', `There is no entrant "${excerpt(given)}".`);
  const names = tournament.entrants.map(({ name }) => name);
  throw badField(`there is no entrant "${excerpt(given)}"${suggestion(given, names)}`, ...path);
}
