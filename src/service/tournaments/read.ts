import { MoreThan } from 'typeorm';
import { TournamentLog, type TournamentStatus } from '../../storage/entities';
import { listTournaments } from '../../storage/tournaments';
import { accountOf, hasScope } from '../accounts/credentials';
import type { Call } from '../call';
import { mapped, type Following, type OpenStream } from '../following';
import type { Page } from '../games/read';
import { wakeUps } from '../games/wait';
import { requireCursor } from '../paging';
import { openTournament, type TournamentParts } from './access';
import type { ShownChange } from './published';
import { changeOf, sizeOf, type Tournament } from './state';
import { tournamentTopic } from './store';

/** A page ends early once its tournaments have this many entrants and tables. */
const PAGE_SIZE = 5000;

export async function findTournaments(
  { service, credential }: Call<TournamentParts>,
  query: { status?: TournamentStatus; owner?: string; member?: string; cursor?: string; limit: number },
): Promise<Page<Tournament>> {
  const { cursor, limit, ...filter } = query;
  requireCursor(cursor, /^\d{1,18}$/);
  const reader = hasScope(credential, 'ADMIN') || accountOf(credential);
  const found = await listTournaments(service.database, { ...filter, reader, beforeSeq: cursor }, limit + 1);
  const items: Tournament[] = [];
  let size = 0;
  for (const { id } of found.slice(0, limit)) {
    const tournament = await service.tournaments.current(id);
    items.push(tournament);
    if ((size += sizeOf(tournament)) >= PAGE_SIZE) break;
  }
  return { items, nextCursor: (found.length > items.length && found[items.length - 1]?.seq) || null };
}

export async function readChanges(
  call: Call<TournamentParts>,
  { tournamentId, cursor, limit }: { tournamentId: string; cursor?: string; limit: number },
): Promise<Page<ShownChange>> {
  requireCursor(cursor, /^\d{1,9}$/);
  const { version: last } = await openTournament(call, tournamentId);
  const where = { tournamentId, version: MoreThan(Number(cursor ?? -1)) };
  const rows = await call.service.database.run((manager) =>
    manager.find(TournamentLog, { where, order: { version: 'ASC' }, take: limit }),
  );
  const items = rows.map(({ version, at, author, text, change }) => {
    const { type, round, table, entrant } = { round: null, table: null, entrant: null, ...changeOf(change) };
    return { version, at: at.toISOString(), by: author, type, text, round, table, entrant };
  });
  const end = items.at(-1)?.version ?? last;
  return { items, nextCursor: end < last ? String(end) : null };
}

type FollowParts = 'fanOut' | 'keys' | 'notifier' | 'tournaments';

/** The tournament as it is, and again after each change, until it is over. A slow reader gets only the latest. */
export async function followTournament(
  call: Call<FollowParts>,
  id: string,
  seen = -1,
): Promise<OpenStream<Tournament>> {
  const { finished, version } = await openTournament(call, id);
  return { items: versionsAfter(call, id, seen), isSpent: finished && version <= seen };
}

async function* versionsAfter(call: Call<FollowParts>, id: string, from: number): Following<Tournament> {
  let seen = from;
  for await (const tournament of mapped(wakeUps(call, tournamentTopic(id)), () => openTournament(call, id))) {
    if (tournament.version > seen) {
      await call.service.fanOut.turn(call);
      seen = tournament.version;
      yield tournament;
    }
    if (tournament.finished) return 'FINISHED';
  }
  return 'CUT';
}
