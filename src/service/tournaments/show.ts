import { known } from '../../kernel/schema';
import { Failure } from '../../match/failure';
import type { Extras } from '../../match/publish';
import type { TableResult } from '../../tournament/standings';
import { Budget } from '../budget';
import type { Call } from '../call';
import { Opened, showGame, type PartlyShownGame } from '../games/read';
import { isJudge } from './access';
import type { ShownResult, ShownRound, ShownStanding, ShownTable, ShownTournament } from './published';
import type { OpenedRound } from './rounds';
import { plannedRounds } from './schedule';
import {
  entrantOf,
  isComplete,
  isDisputed,
  placingsOf,
  statusOf,
  type Round,
  type Table,
  type Tournament,
} from './state';

type Showing = Call<'games'> & { readonly extras: Extras };
type Games = ReadonlyMap<string, PartlyShownGame>;

/** Paid before a game is read, so that a wide query is refused before it fills memory. */
const GAME_POINTS = 200;

/** The tables' games, if they are asked for, in as many statements as one takes. Those hidden from the caller are left out. */
async function gamesAt(call: Showing, tables: readonly Table[]): Promise<Games> {
  const { service, credential, extras, budget = new Budget() } = call;
  const ids = extras.withGames ? tables.flatMap(({ gameId }) => gameId ?? []) : [];
  budget.spend(GAME_POINTS * ids.length);
  const shown = new Map<string, PartlyShownGame>();
  for (const game of await Promise.all(ids.map((id) => service.games.current(id)))) {
    await budget.pace.admit(GAME_POINTS);
    try {
      shown.set(game.registration.id, showGame(new Opened(game, credential), extras));
    } catch (error) {
      if (!(error instanceof Failure && error.code === 'NOT_FOUND')) throw error;
    }
  }
  return shown;
}

function resultOf({ seats }: Round, { entrants }: Table, { scores, ...result }: TableResult): ShownResult {
  const scored = scores?.map((value, side) => ({
    seat: seats[side] ?? '',
    entrant: entrants[side] ?? '',
    value,
  }));
  return { ...result, scores: scored ?? [] };
}

function tableOf({ tournament, round, tokens }: OpenedRound, index: number, games: Games): ShownTable {
  const table = known(round.tables[index], 'such table');
  const { entrants, gameId, rematch, result, reports } = table;
  return {
    id: `${round.id}:${index + 1}`,
    number: index + 1,
    seats: entrants.map((entrant, side) => ({
      seat: round.seats[side] ?? '',
      entrant,
      name: entrantOf(tournament, entrant).name,
      token: tokens?.get(entrant),
    })),
    gameId,
    game: games.get(gameId ?? ''),
    rematch,
    result: result && resultOf(round, table, result),
    disputed: isDisputed(table),
    reports: reports.map((report) => ({
      entrant: report.entrant,
      result: resultOf(round, table, report.result),
    })),
  };
}

function roundOf(opened: OpenedRound, games: Games): ShownRound {
  const { id, startsAt, paused, tables, byes } = opened.round;
  return {
    id,
    number: opened.number,
    startsAt,
    paused,
    finished: isComplete(opened.round),
    rematches: tables.filter(({ rematch }) => rematch).length,
    tables: tables.map((_, index) => tableOf(opened, index, games)),
    byes,
  };
}

export async function showTable(call: Showing, opened: OpenedRound, number: number): Promise<ShownTable> {
  return tableOf(opened, number - 1, await gamesAt(call, opened.round.tables.slice(number - 1, number)));
}

export async function showRound(call: Showing, opened: OpenedRound): Promise<ShownRound> {
  return roundOf(opened, await gamesAt(call, opened.round.tables));
}

export function showStandings(tournament: Tournament): ShownStanding[] {
  return placingsOf(tournament).map(({ id, rank, points, wins, draws, losses, byes, tieBreaks }) => {
    const { name, withdrawn } = entrantOf(tournament, id);
    return { rank, entrant: id, name, points, wins, draws, losses, byes, tieBreaks, withdrawn };
  });
}

export async function showTournament(call: Showing, tournament: Tournament): Promise<ShownTournament> {
  const { id, version, createdAt, entrants, rounds } = tournament;
  const { games: hosted, seed, rounds: asked, ...settings } = tournament.settings;
  const games = await gamesAt(
    call,
    rounds.flatMap(({ tables }) => tables),
  );
  return {
    id,
    ...settings,
    status: statusOf(tournament),
    version,
    createdAt,
    seed: isJudge(call, tournament) ? seed : null,
    plannedRounds: plannedRounds(tournament),
    // Only its name, since a scenario may hold a secret deployment.
    games: hosted.map(({ scenario, ...game }) => ({
      ruleset: scenario.ruleset,
      scenario: scenario.name,
      ...game,
    })),
    entrants,
    rounds: rounds.map((round, index) => roundOf({ tournament, round, number: index + 1 }, games)),
    standings: showStandings(tournament),
  };
}
