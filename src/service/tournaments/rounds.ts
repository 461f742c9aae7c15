import { randomUUID } from 'node:crypto';
import { known } from '../../kernel/schema';
import { badField, Failure } from '../../match/failure';
import { GameTokens, type TokenRow } from '../../storage/entities';
import type { Pair, Pairing } from '../../tournament/contenders';
import { mintToken } from '../accounts/credentials';
import type { Call } from '../call';
import {
  editTournament,
  judgesTable,
  openTournament,
  requireEntrant,
  requireRound,
  requireTournamentJudge,
  requireUnfinished,
  type Addressed,
} from './access';
import { readmitAbsentees } from './deciding';
import type { Edit } from './edit';
import {
  abortGames,
  alignPauses,
  gamesOf,
  hostGames,
  isWaiting,
  standBy,
  type HostingParts,
} from './hosting';
import { availableFor, pairingTask } from './schedule';
import { bySlice } from './slices';
import { entrantOf, placingsOf, type HostedGame, type Round, type Table, type Tournament } from './state';

export interface RoundRequest {
  /** Each table's two entrants, in the order of the seats or with their seats. */
  readonly pairings?: readonly (
    readonly string[] | { readonly seats: readonly { seat?: string; entrant: string }[] }
  )[];
  readonly byes?: readonly string[];
  readonly startsAt?: string;
}

export interface RoundAddress extends Addressed {
  readonly round: number;
}

/** A round, with the tokens by entrant that this caller is given. */
export interface OpenedRound {
  readonly tournament: Tournament;
  readonly number: number;
  readonly round: Round;
  readonly tokens?: ReadonlyMap<string, string>;
}

const REAL_SEATS: Pair = ['first', 'second'];
const LONGEST_WAIT_MS = 366 * 24 * 60 * 60 * 1000;

export function openedRound(tournament: Tournament, number: number): OpenedRound {
  return { tournament, number, round: requireRound(tournament, number) };
}

function gameOfNextRound({ settings: { games }, rounds }: Tournament): HostedGame | undefined {
  return games[Math.min(rounds.length, games.length - 1)];
}

export async function startRound(
  call: Call<HostingParts>,
  request: Addressed & RoundRequest & { readonly preview?: boolean },
): Promise<OpenedRound> {
  if (request.preview) {
    const tournament = await openTournament(call, request.tournamentId);
    requireTournamentJudge(call, tournament);
    return {
      tournament,
      number: tournament.rounds.length + 1,
      round: await drawRound(call, tournament, request),
    };
  }
  const { tournament, ids } = await editTournament(call, 'startRound', request, (edit) => {
    requireTournamentJudge(call, edit.before);
    return beginRound(call, edit, request);
  });
  const number = 1 + tournament.rounds.findIndex(({ id }) => id === ids[0]);
  if (number === 0) throw new Failure('NOT_FOUND', 'The round that this request started has been undone.');
  return withTokens(call, openedRound(tournament, number));
}

export async function beginRound(call: Call<HostingParts>, edit: Edit, request: RoundRequest): Promise<void> {
  const drawn = await drawRound(call, edit.before, request);
  const { tables, startsAt } = drawn;
  const game = gameOfNextRound(edit.before);
  const waits = isWaiting(drawn);
  const pairs = tables.map(({ entrants }) => entrants);
  const gameIds = game ? await hostGames(call, edit, game, pairs, waits) : [];
  if (game && waits) edit.schedule('PAUSE', new Date(known(startsAt, 'start')));
  const round = edit.before.rounds.length + 1;
  const hosted = tables.map((table, index) => ({ ...table, gameId: gameIds[index] ?? null }));
  const text = `Round ${round} is paired${request.pairings ? ' as the judge asks' : ''}.`;
  edit.record({ type: 'roundStarted', round, drawn: { ...drawn, tables: hosted } }, text);
  edit.ids = [drawn.id];
}

async function drawRound(
  call: Call<'workers'>,
  tournament: Tournament,
  request: RoundRequest,
): Promise<Round> {
  const { id, rounds, settings } = tournament;
  requireUnfinished(tournament);
  const open = rounds.at(-1)?.tables.flatMap(({ result }, index) => (result ? [] : index + 1)) ?? [];
  if (open.length > 0) {
    const tables = open.length > 10 ? `${open.length} tables` : `table ${open.join(', ')}`;
    throw new Failure('ROUND_UNFINISHED', `Round ${rounds.length} has no result at ${tables}.`);
  }
  const { length } = availableFor(tournament, rounds.length + 1);
  if (length < 2)
    throw new Failure(
      'TOO_FEW_ENTRANTS',
      `A round needs two entrants who can play, and there are ${length}.`,
    );
  const startsAt = request.startsAt === undefined ? null : new Date(request.startsAt);
  if (startsAt && startsAt.getTime() > Date.now() + LONGEST_WAIT_MS)
    throw badField('must be within a year', 'startsAt');
  if (request.byes && !request.pairings) throw badField('can only go with pairings', 'byes');

  const seats = gameOfNextRound(tournament)?.seats ?? REAL_SEATS;
  const ticket = { workClass: 'URGENT_READ', client: settings.owner ?? id } as const;
  const { pairs, byes } = request.pairings
    ? givenPairing(tournament, seats, request)
    : await call.service.workers.run(pairingTask(tournament), ticket);
  const opponents = new Map(placingsOf(tournament).map((placing) => [placing.id, placing.opponents]));
  const tables = pairs.map((entrants): Table => {
    const rematch = opponents.get(entrants[0])?.includes(entrants[1]) ?? false;
    return { entrants, gameId: null, rematch, result: null, reports: [] };
  });
  return { id: randomUUID(), seats, startsAt: startsAt?.toISOString() ?? null, paused: false, tables, byes };
}

/** Nobody is left out by an oversight: one entrant who is left over gets the bye, and more are refused. */
function givenPairing(tournament: Tournament, seats: Pair, { pairings = [], byes }: RoundRequest): Pairing {
  const available = availableFor(tournament, tournament.rounds.length + 1);
  const left = new Set(available);
  const take = (given: string, ...path: PropertyKey[]): string => {
    const entrant = requireEntrant(tournament, given, ...path);
    if (left.delete(entrant)) return entrant.id;
    const cause = entrant.withdrawn ? 'has withdrawn' : 'sits this round out';
    throw badField(`${entrant.name} ${available.includes(entrant) ? 'is given twice' : cause}`, ...path);
  };
  const pairs = pairings.map((table, index): Pair => {
    const at = (side: 0 | 1): string => {
      const given =
        'seats' in table
          ? table.seats.find(({ seat }, place) => (seat ?? seats[place]) === seats[side])?.entrant
          : table[side];
      if (given === undefined)
        throw badField(`needs an entrant in the seat ${seats[side]}`, 'pairings', index);
      return take(given, 'pairings', index);
    };
    return [at(0), at(1)];
  });
  const resting = byes?.map((given, index) => take(given, 'byes', index));
  const over = [...left];
  if (over.length > (resting ? 0 : 1)) {
    const names = over.slice(0, 5).map(({ name }) => name);
    const all = names.join(', ') + (over.length > 5 ? ` and ${over.length - 5} more` : '');
    throw badField(`leave out ${all}. Pair them, list them in byes, or have them sit out`, 'pairings');
  }
  return { pairs, byes: resting ?? over.map(({ id }) => id) };
}

/** Tokens are stored only as hashes, so these are further ones, and the earlier ones stay valid. */
async function withTokens(call: Call<'database'>, opened: OpenedRound): Promise<OpenedRound> {
  const { tournament, round } = opened;
  const mint = (table: Table): { id: string; token: string; row: TokenRow }[] => {
    const { gameId, entrants, result } = table;
    if (gameId === null || result || !judgesTable(call, tournament, table)) return [];
    return entrants.flatMap((id, side) => {
      const { account, bot } = entrantOf(tournament, id);
      return account || bot ? [] : { id, ...mintToken(gameId, known(round.seats[side], 'seat')) };
    });
  };
  const tokens = new Map<string, string>();
  await bySlice(round.tables, async (tables) => {
    const minted = tables.flatMap(mint);
    for (const { id, token } of minted) tokens.set(id, token);
    const rows = minted.map(({ row }) => row);
    if (rows.length > 0) await call.service.database.run((manager) => manager.insert(GameTokens, rows));
  });
  return { ...opened, tokens };
}

export async function issueTokens(call: Call<HostingParts>, request: RoundAddress): Promise<OpenedRound> {
  const { round } = request;
  const { tournament } = await editTournament(call, 'roundTokens', request, (edit) => {
    requireTournamentJudge(call, edit.before);
    requireRound(edit.before, round);
    edit.record({ type: 'tokensIssued', round }, `Seat tokens are handed out for round ${round}.`);
  });
  return withTokens(call, openedRound(tournament, round));
}

function requireLastRound(call: Call<never>, tournament: Tournament, number: number): Round {
  requireTournamentJudge(call, tournament);
  const round = requireRound(tournament, number);
  if (number < tournament.rounds.length)
    throw new Failure('ROUND_PLAYED', `Round ${number} is over, and a later one is paired.`);
  return round;
}

export async function pauseRound(
  call: Call<HostingParts>,
  request: RoundAddress,
  paused: boolean,
): Promise<OpenedRound> {
  const { round: number, tournamentId } = request;
  const type = paused ? 'roundPaused' : 'roundResumed';
  const jobs: (() => Promise<unknown>)[] = [];
  const { tournament } = await editTournament(call, type, request, (edit) => {
    requireLastRound(call, edit.before, number);
    requireUnfinished(edit.before);
    edit.record({ type, round: number }, `Round ${number} ${paused ? 'is paused' : 'goes on'}.`);
    jobs.push(standBy(call.service, edit, 'PAUSE'));
  });
  await alignPauses(call.service, tournamentId);
  await jobs.at(-1)?.();
  return openedRound(tournament, number);
}

export function undoRound(
  call: Call<HostingParts>,
  request: RoundAddress,
): Promise<{ tournament: Tournament }> {
  const { round: number } = request;
  return editTournament(call, 'undoRound', request, async (edit) => {
    const round = requireLastRound(call, edit.before, number);
    const games = await gamesOf(call.service, round);
    const played = round.tables.findIndex(({ reports, result }, index) => {
      const match = games[index]?.match;
      // A forfeit is nobody's move, and a withdrawal just after pairing is the usual reason to pair again.
      const isForfeit = result?.reason === 'WITHDRAWAL' || match?.state.result?.reason === 'NO_SHOW';
      const hasEnded = result ?? match?.state.result;
      return reports.length > 0 || (match && match.moved.length > 0) || (hasEnded && !isForfeit);
    });
    if (played >= 0)
      throw new Failure(
        'ROUND_PLAYED',
        `Somebody has moved or reported at table ${played + 1}. Correct its results instead.`,
      );
    await abortGames(call.service, edit, games);
    edit.record({ type: 'roundUndone', round: number }, `Round ${number} is undone.`);
    readmitAbsentees(edit, edit.before.absentees);
  });
}
