import { setTimeout as sleep } from 'node:timers/promises';
import { In, LessThanOrEqual } from 'typeorm';
import { botSchema } from '../../match/setup';
import type { Database } from '../../storage/database';
import { RatingJobs, Ratings, type RatingRow } from '../../storage/entities';
import type { Call } from '../call';
import { requireRuleset } from '../games/list';
import type { Page } from '../games/read';
import { pageOf, placeIn } from '../paging';

interface RatingQuery {
  readonly ruleset?: string;
  readonly player?: string;
  readonly cursor?: string;
  readonly limit: number;
}

const PROVISIONAL_DEVIATION = 110;
const PAUSES_MS = [10, 20, 40, 80, 150, 200, 500, 1000];

function show(row: RatingRow) {
  const bot = botSchema.safeParse(row.player).data ?? null;
  const games = row.wins + row.draws + row.losses;
  const provisional = row.deviation > PROVISIONAL_DEVIATION;
  return { ...row, account: bot ? null : row.player, bot, games, provisional };
}

/** Gives the games that have just ended a moment to be counted. False if a correction is still spreading. */
async function settle(database: Database): Promise<boolean> {
  const due = { finishedAt: LessThanOrEqual(new Date()) };
  for (const ms of PAUSES_MS) {
    if (!(await database.run((manager) => manager.existsBy(RatingJobs, due)))) return true;
    await sleep(ms);
  }
  return false;
}

/** By ruleset, the highest first. It reads one row for each item, however many games have been played. */
export async function listRatings(
  { service }: Call<'database' | 'registry'>,
  { ruleset, player, cursor, limit }: RatingQuery,
): Promise<Page<ReturnType<typeof show>> & { readonly settled: boolean }> {
  requireRuleset(service, ruleset);
  const after = placeIn(cursor, /^([\w-]+) (-?\d{1,9}(?:\.\d+)?) ([\w-]+)$/);
  const settled = await settle(service.database);
  const rows = await service.database.run((manager) => {
    const query = manager.createQueryBuilder(Ratings, 'r');
    if (ruleset !== undefined) query.andWhere({ ruleset });
    // An account's name is in lower case, and a bot's in capitals.
    if (player !== undefined) query.andWhere({ player: In([player.toLowerCase(), player.toUpperCase()]) });
    if (after.length > 0) query.andWhere('(r.ruleset, -r.rating, r.player) > (:...after)', { after });
    return query
      .orderBy('r.ruleset')
      .addOrderBy('-r.rating')
      .addOrderBy('r.player')
      .limit(limit + 1)
      .getMany();
  });
  return { ...pageOf(rows, limit, show, (row) => `${row.ruleset} ${-row.rating} ${row.player}`), settled };
}
