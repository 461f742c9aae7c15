import { EntitySchema } from 'typeorm';
import type { Scenario } from '../kernel/ruleset';
import type { Seat, TimeControl } from '../match/setup';

export const CHALLENGE_STATUSES = ['OPEN', 'ACCEPTED', 'DECLINED', 'CANCELLED', 'EXPIRED'] as const;
export type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];

/** What a challenge offers that no query filters on. */
export interface Terms {
  /** Null for a document, or a private scenario. */
  readonly scenarioId: string | null;
  readonly scenarioName: string;
  readonly options: Readonly<Record<string, unknown>> | null;
  readonly clock: TimeControl | null;
  /** Every seat. Those with neither an account nor a bot are drawn by lot. */
  readonly seats: readonly Seat[];
  /** It takes the seats that are left. */
  readonly bot: Seat['bot'];
}

export interface ChallengeRow {
  id: string;
  /** The database sets it. */
  seq?: string;
  challenger: string;
  status: ChallengeStatus;
  ruleset: string;
  /** Its own copy, which is read only when it is asked for. */
  scenario?: Scenario;
  terms: Terms;
  invited: string[];
  /** The challenger is the first. */
  accepted: string[];
  /** How many seats are left for accounts that were not invited. */
  openSeats: number;
  rated: boolean;
  private: boolean;
  rematchOf: string | null;
  gameId: string | null;
  createdAt: Date;
  expiresAt: Date;
  closedAt: Date | null;
}

export const Challenges: EntitySchema<ChallengeRow> = new EntitySchema({
  name: 'challenges',
  columns: {
    id: { type: 'uuid', primary: true },
    seq: { type: 'bigint', insert: false, update: false },
    challenger: { type: 'text' },
    status: { type: 'text' },
    ruleset: { type: 'text' },
    scenario: { type: 'json', select: false },
    terms: { type: 'json' },
    invited: { type: 'text', array: true },
    accepted: { type: 'text', array: true },
    openSeats: { type: 'integer', name: 'open_seats' },
    rated: { type: 'boolean' },
    private: { type: 'boolean' },
    rematchOf: { type: 'uuid', name: 'rematch_of', nullable: true },
    gameId: { type: 'uuid', name: 'game_id', nullable: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    expiresAt: { type: 'timestamptz', name: 'expires_at' },
    closedAt: { type: 'timestamptz', name: 'closed_at', nullable: true },
  },
});
