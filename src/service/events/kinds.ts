import type { PublishedResult, Result } from '../../kernel/state';
import type { Terms } from '../../match/entry';
import type { Seat } from '../../match/setup';
import type { Notice } from '../../storage/notices';

interface AboutGame {
  readonly gameId: string;
  readonly version: number;
  readonly ruleset: string;
  readonly owner: string | null;
  readonly tags: readonly string[];
}

/** `seat` is the one that made the offer, or answered it. */
type AboutOffer = AboutGame & Terms & { readonly seat: string };

interface AboutChallenge {
  readonly challengeId: string;
  readonly challenger: string;
}

interface AboutTournament {
  readonly tournamentId: string;
  readonly name: string;
}

interface AboutRound extends AboutTournament {
  readonly round: number;
}

interface AboutTable extends AboutRound {
  readonly table: number;
  readonly entrants: readonly string[];
}

/** The `data` of each kind of event. It goes to every account that is told, so it holds no secret. */
interface EventData {
  'game.started': AboutGame & { readonly seats: readonly Seat[] };
  'turn.started': AboutGame & Seat;
  'game.finished': AboutGame & {
    readonly seats: readonly Seat[];
    readonly result: PublishedResult | null;
    readonly recordHash: string;
    readonly corrected: boolean;
  };

  'offer.made': AboutOffer;
  'offer.accepted': AboutOffer;
  'offer.declined': AboutOffer;

  'challenge.created': AboutChallenge;
  'challenge.accepted': AboutChallenge & { readonly gameId: string | null };
  'challenge.declined': AboutChallenge;
  'challenge.cancelled': AboutChallenge;
  'challenge.expired': AboutChallenge;

  'round.started': AboutRound;
  'round.finished': AboutRound;
  'round.undone': AboutRound;
  'table.decided': AboutTable & {
    readonly gameId: string | null;
    readonly outcome: Result['outcome'] | null;
    readonly winner: string | null;
    readonly reason: string | null;
    readonly corrected: boolean;
  };
  'table.disputed': AboutTable;
  'tournament.finished': AboutTournament;
}

/** The kinds that a feed has, and that a webhook may ask for. */
export const EVENT_TYPES = [
  'game.started',
  'turn.started',
  'game.finished',

  'offer.made',
  'offer.accepted',
  'offer.declined',

  'challenge.created',
  'challenge.accepted',
  'challenge.declined',
  'challenge.cancelled',
  'challenge.expired',

  'round.started',
  'round.finished',
  'round.undone',
  'table.decided',
  'table.disputed',
  'tournament.finished',
] as const satisfies readonly (keyof EventData)[];

type Accounts = readonly (string | null | undefined)[];

interface Particulars extends Partial<Pick<Notice, 'tags' | 'gameId' | 'version' | 'at'>> {
  readonly observers?: Accounts;
}

function distinct(accounts: Accounts): string[] {
  return [...new Set(accounts)].filter((account) => typeof account === 'string');
}

/** An event for these accounts. Each gets it once, and a seat without an account may be among them. */
export function notice<Type extends (typeof EVENT_TYPES)[number]>(
  type: Type,
  to: Accounts,
  data: EventData[Type],
  { observers = [], tags = [], at = new Date().toISOString(), gameId, version }: Particulars = {},
): Notice {
  const accounts = distinct(to);
  return {
    type,
    accounts,
    observers: distinct(observers).filter((account) => !accounts.includes(account)),
    tags,
    gameId,
    version,
    at,
    payload: JSON.stringify({ type, timestamp: at, data }),
  };
}
