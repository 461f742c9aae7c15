import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BOT_KINDS } from '../bots';
import { suggestion } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { teamOf } from '../kernel/seats';
import type { GameRecord } from '../match/record';
import { oneLine, playGame, type Entrant, type GameSummary } from './game';
import { ModulePlayer } from './module-player';
import { botKindOf, builtInPlayer, Foul, type Player } from './player';
import { reportOn, type ArenaReport } from './report';

export { formatReport } from './format';
export type { ArenaReport } from './report';

const LONGEST_NAME = 80;

export interface ArenaPlan {
  readonly scenario: Scenario;
  /** Each is a built-in bot's name, or the path of a module. */
  readonly bots: readonly [string, string];
  /** In all. Each two of them share a seed. */
  readonly games: number;
  readonly seed: string;
  /** For one decision of a module bot. */
  readonly timeoutMs: number;
  /** A game that is still running after this many is drawn. */
  readonly maxMoves: number;
  /** The budget of SEARCH. */
  readonly iterations?: number;
  /** After each game, which is numbered from 1. */
  readonly onGame?: (number: number, summary: GameSummary, record: GameRecord) => void | Promise<void>;
}

function playerOf(bot: string, { iterations, timeoutMs }: ArenaPlan): Player {
  const kind = botKindOf(bot);
  if (kind) return builtInPlayer(kind, { iterations });
  if (statSync(bot, { throwIfNoEntry: false })?.isFile()) return new ModulePlayer(resolve(bot), timeoutMs);
  const hint = suggestion(bot, BOT_KINDS) || `; the built-in bots are ${BOT_KINDS.join(', ')}`;
  throw new Error(`"${bot}" is neither a built-in bot nor a file${hint}`);
}

function entrantsOf(plan: ArenaPlan): Entrant[] {
  const nameOf = (bot: string): string => botKindOf(bot) ?? oneLine(basename(bot), LONGEST_NAME);
  const alike = nameOf(plan.bots[0]) === nameOf(plan.bots[1]);
  return plan.bots.map((bot, index) => ({
    name: alike ? `${nameOf(bot)} ${index + 1}` : nameOf(bot),
    player: playerOf(bot, plan),
  }));
}

/** A module that cannot even be loaded is a mistake in the command, and not a run of lost games. */
async function load({ name, player }: Entrant): Promise<void> {
  try {
    await player.prepare();
  } catch (error) {
    throw error instanceof Foul ? new Error(`Cannot load ${name}. ${error.message}`) : error;
  }
}

/**
 * Plays two bots against each other on paired seeds, with sides swapped. They take the teams alternately, so in a pair
 * of games each has had every seat. With one team, each plays every seed.
 */
export async function runArena(registry: Registry, plan: ArenaPlan): Promise<ArenaReport> {
  const { scenario } = plan;
  const referee = registry.refereeOf(scenario.ruleset);
  const { ruleset } = referee;
  const opening = ruleset.setUp(scenario);
  const seats = ruleset.seats(opening);
  const teams = [...new Set(seats.map((seat) => teamOf(ruleset, opening, seat)))];
  const entrants = entrantsOf(plan);
  const games: GameSummary[] = [];
  try {
    for (const entrant of entrants) await load(entrant);
    for (let index = 0; index < plan.games; index++) {
      const seating = new Map(
        seats.map((seat) => {
          const place = teams.indexOf(teamOf(ruleset, opening, seat));
          return [seat, known(entrants[(index + place) % 2], 'bot')];
        }),
      );
      const seed = `${plan.seed}-${Math.floor(index / 2) + 1}`;
      const { summary, record } = await playGame(referee, scenario, seed, seating, plan.maxMoves);
      games.push(summary);
      await plan.onGame?.(index + 1, summary, record);
      // Built-in bots never wait, and would otherwise starve signals and timers.
      await setImmediate();
    }
  } finally {
    for (const { player } of entrants) player.close();
  }
  return reportOn(
    scenario,
    seats,
    entrants.map(({ name }) => name),
    games,
  );
}
