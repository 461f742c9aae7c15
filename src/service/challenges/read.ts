import type { EntityManager } from 'typeorm';
import { excerpt } from '../../kernel/problems';
import { Failure } from '../../match/failure';
import { Challenges, type ChallengeRow, type Terms } from '../../storage/entities';
import { listOpen, type ChallengeFilter } from '../../storage/challenges';
import { accountOf, hasScope, requireAccount, type Credential } from '../accounts/credentials';
import type { Call } from '../call';
import { requireRuleset } from '../games/list';
import type { Page } from '../games/read';
import { isUuid } from '../log/game-cache';
import { pageOf, placeIn } from '../paging';
import { partiesOf, statusOf } from './changes';

export interface ShownChallenge
  extends Omit<ChallengeRow, 'seq' | 'scenario' | 'terms' | 'createdAt' | 'expiresAt' | 'closedAt'>, Terms {
  readonly createdAt: string;
  readonly expiresAt: string;
}

interface ChallengeQuery extends Pick<ChallengeFilter, 'ruleset' | 'rated' | 'mine'> {
  readonly cursor?: string;
  readonly limit: number;
}

export function showChallenge(row: ChallengeRow): ShownChallenge {
  const { seq, scenario, terms, createdAt, expiresAt, closedAt, ...fields } = row;
  const times = { createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
  return { ...fields, status: statusOf(row), ...terms, ...times };
}

function noSuchChallenge(id: string): Failure {
  return new Failure('NOT_FOUND', `There is no challenge "${excerpt(id)}".`);
}

/** Whoever asks. With `lock`, until the transaction ends. */
export async function loadChallenge(manager: EntityManager, id: string, lock = false): Promise<ChallengeRow> {
  const row =
    isUuid(id) &&
    (await manager.findOne(Challenges, {
      where: { id },
      ...(lock && { lock: { mode: 'for_no_key_update' } }),
    }));
  if (!row) throw noSuchChallenge(id);
  return row;
}

/** A private challenge does not exist for a stranger. */
export function requireVisible(row: ChallengeRow, credential: Credential): ChallengeRow {
  const isParty = credential.kind === 'KEY' && partiesOf(row).includes(credential.account);
  if (row.private && !isParty && !hasScope(credential, 'ADMIN')) throw noSuchChallenge(row.id);
  return row;
}

export async function findChallenge(call: Call<'database'>, id: string): Promise<ShownChallenge> {
  const row = await call.service.database.run((manager) => loadChallenge(manager, id));
  return showChallenge(requireVisible(row, call.credential));
}

export async function listChallenges(
  { service, credential }: Call<'database' | 'registry'>,
  { cursor, limit, ...filter }: ChallengeQuery,
): Promise<Page<ShownChallenge>> {
  requireRuleset(service, filter.ruleset);
  const account = filter.mine ? requireAccount(credential) : accountOf(credential);
  const [beforeSeq] = placeIn(cursor, /^(\d{1,18})$/);
  return showPage(await listOpen(service.database, { ...filter, account, beforeSeq }, limit + 1), limit);
}

export function showPage(rows: readonly ChallengeRow[], limit: number): Page<ShownChallenge> {
  return pageOf(rows, limit, showChallenge, ({ seq }) => String(seq));
}
