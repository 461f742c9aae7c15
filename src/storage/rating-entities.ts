import { EntitySchema } from 'typeorm';
import type { PlayerRating } from '../tournament/ratings';

/** A rated game that is to be counted, or counted again. One game may have several. */
export interface RatingJobRow {
  /** The database sets it. */
  seq?: string;
  gameId: string;
  finishedAt: Date;
}

/** A player's rating as it stands. A built-in bot's name is in capitals, which no account's is. */
export interface RatingRow extends PlayerRating {
  ruleset: string;
  player: string;
}

/** A player's rating after one game. */
export interface RatingHistoryRow extends RatingRow, Omit<RatingJobRow, 'seq'> {}

const RATING = {
  ruleset: { type: 'text', primary: true },
  player: { type: 'text', primary: true },
  rating: { type: 'double precision' },
  deviation: { type: 'double precision' },
  volatility: { type: 'double precision' },
  wins: { type: 'integer' },
  draws: { type: 'integer' },
  losses: { type: 'integer' },
} as const;

export const RatingJobs: EntitySchema<RatingJobRow> = new EntitySchema({
  name: 'rating_jobs',
  columns: {
    seq: { type: 'bigint', primary: true, insert: false, update: false },
    gameId: { type: 'uuid', name: 'game_id' },
    finishedAt: { type: 'timestamptz', name: 'finished_at' },
  },
});

export const Ratings: EntitySchema<RatingRow> = new EntitySchema({ name: 'ratings', columns: RATING });

export const RatingHistory: EntitySchema<RatingHistoryRow> = new EntitySchema({
  name: 'rating_history',
  columns: {
    ...RATING,
    finishedAt: { type: 'timestamptz', name: 'finished_at', primary: true },
    gameId: { type: 'uuid', name: 'game_id', primary: true },
  },
});

export const RATING_ENTITIES: EntitySchema[] = [RatingJobs, Ratings, RatingHistory];
