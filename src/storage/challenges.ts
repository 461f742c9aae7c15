import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { Challenges, type ChallengeRow } from './entities';
import type { Database } from './database';
import { batched } from './sql';

/** Of `:account`, in the form that its index has. */
export const IS_PARTY = '(c.accepted || c.invited) @> ARRAY[:account]::text[]';

/** Those that can still be accepted, as `c`. */
export function openChallenges(manager: EntityManager): SelectQueryBuilder<ChallengeRow> {
  return manager
    .createQueryBuilder(Challenges, 'c')
    .where("c.status = 'OPEN' AND c.expiresAt > :now", { now: new Date() });
}

export interface ChallengeFilter {
  readonly account?: string | null;
  /** Leaves out those that the account is no party to. */
  readonly mine?: boolean;
  readonly ruleset?: string;
  readonly rated?: boolean;
  readonly beforeSeq?: string;
}

/** The open challenges that are offered to all, and those that the account is a party to. Newest first. */
export function listOpen(
  database: Database,
  { account, mine, ruleset, rated, beforeSeq }: ChallengeFilter,
  limit: number,
): Promise<ChallengeRow[]> {
  const audience = mine ? IS_PARTY : `(c.openSeats > 0 AND NOT c.private OR ${IS_PARTY})`;
  return database.run((manager) => {
    const query = openChallenges(manager).andWhere(audience, { account: account ?? '' });
    if (ruleset !== undefined) query.andWhere({ ruleset });
    if (rated !== undefined) query.andWhere({ rated });
    if (beforeSeq !== undefined) query.andWhere('c.seq < :beforeSeq', { beforeSeq });
    return query.orderBy('c.seq', 'DESC').limit(limit).getMany();
  });
}

export const LOBBY_SIZE = 100;

/** Gives a page of the challenges that are offered to all, and one more: of a ruleset or, for '', of any. */
export type Lobby = (ruleset: string) => Promise<ChallengeRow[]>;

/** It is the same for every reader, so all who ask together share one query. */
export function openLobby(database: Database): Lobby {
  return batched(async (rulesets) => {
    const pages = new Map<string, ChallengeRow[]>();
    for (const ruleset of new Set(rulesets))
      pages.set(ruleset, await listOpen(database, { ruleset: ruleset || undefined }, LOBBY_SIZE + 1));
    return rulesets.map((ruleset) => pages.get(ruleset) ?? []);
  });
}
