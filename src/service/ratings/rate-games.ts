import { In, type EntityManager } from 'typeorm';
import { known } from '../../kernel/schema';
import type { Database } from '../../storage/database';
import {
  Games,
  RatingHistory,
  RatingJobs,
  Ratings,
  type GameRow,
  type RatingHistoryRow,
} from '../../storage/entities';
import { afterIdling, afterPeriod, UNRATED, type RatedResult } from '../../tournament/ratings';

// A game's ratings follow from its result and from each player's game before it. So counting a game, whether it is new
// or corrected, makes each player's next game due again, and a correction spreads just as far as it matters.

/** Few enough that the embedded database is not kept from a move for long. */
const GAMES_A_TRANSACTION = 10;
const ONE_AT_A_TIME = "SELECT pg_advisory_xact_lock(hashtext('turnkeeper ratings'))";

type Place = Pick<RatingHistoryRow, 'ruleset' | 'player' | 'finishedAt' | 'gameId'>;

/** Counts the earliest of the games that are due. */
export function rateGames(database: Database): Promise<void> {
  return database.transaction(async (manager) => {
    await manager.query(ONE_AT_A_TIME);
    for (let count = 0; count < GAMES_A_TRANSACTION; count++) {
      const [job] = await manager.find(RatingJobs, { order: { finishedAt: 'ASC', gameId: 'ASC' }, take: 1 });
      if (!job) return;
      const { gameId, finishedAt } = job;
      // Before the result is read, so that a correction which commits meanwhile keeps its job.
      await manager.delete(RatingJobs, { finishedAt, gameId });
      await rateGame(manager, gameId, finishedAt);
    }
  });
}

async function rateGame(manager: EntityManager, gameId: string, finishedAt: Date): Promise<void> {
  const game = await manager.findOneByOrFail(Games, { id: gameId });
  const sides = [];
  for (const [index, player] of game.players.entries()) {
    const place = { ruleset: game.ruleset, player, finishedAt, gameId };
    const previous = await neighbour(manager, place, '<');
    const before = previous ? afterIdling(previous, +finishedAt - +previous.finishedAt) : UNRATED;
    sides.push({ place, previous, before, score: scoreOf(game, known(game.seats[index], 'seat')) });
  }
  const { ruleset, players } = game;
  await manager.delete(RatingHistory, { ruleset, player: In(players), finishedAt, gameId });
  for (const [index, { place, previous, before, score }] of sides.entries()) {
    const opponent = known(sides[1 - index], 'opponent').before;
    const after = score === null ? null : { ...place, ...afterPeriod(before, [{ opponent, score }]) };
    if (after) await manager.insert(RatingHistory, after);
    await passOn(manager, place, after ?? previous);
  }
}

/** Null if the game does not count. Where neither player came, both have lost. Two who win together are level. */
function scoreOf({ outcome, winners }: GameRow, seat: string): RatedResult['score'] | null {
  if (outcome === 'ABORT') return null;
  if (outcome === 'DRAW' || winners?.length === 2) return 0.5;
  return winners?.includes(seat) ? 1 : 0;
}

/** Makes the player's next game due or, if there is none, publishes its rating. */
async function passOn(manager: EntityManager, place: Place, latest: RatingHistoryRow | null): Promise<void> {
  const next = await neighbour(manager, place, '>');
  if (next) await manager.insert(RatingJobs, { gameId: next.gameId, finishedAt: next.finishedAt });
  else if (latest) await manager.upsert(Ratings, latest, ['player', 'ruleset']);
  else await manager.delete(Ratings, { ruleset: place.ruleset, player: place.player });
}

/** The player's counted game just before this one, or just after it. */
function neighbour(manager: EntityManager, place: Place, side: '<' | '>'): Promise<RatingHistoryRow | null> {
  const order = side === '<' ? 'DESC' : 'ASC';
  return manager
    .createQueryBuilder(RatingHistory, 'h')
    .where('h.ruleset = :ruleset AND h.player = :player', place)
    .andWhere(`(h.finished_at, h.game_id) ${side} (:finishedAt, :gameId)`)
    .orderBy({ 'h.finishedAt': order, 'h.gameId': order })
    .limit(1)
    .getOne();
}
