import type { Registry } from '../kernel/registry';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { teamOf } from '../kernel/seats';
import { enter, nameOf, type BotSettings, type Entrant } from './entrant';
import { playGame, type PlayedGame } from './game';

/** Plain data, since a thread is handed it. */
export interface TablePlan extends BotSettings {
  readonly scenario: Scenario;
  readonly bots: readonly [string, string];
  readonly seed: string;
  /** A game that is still running after this many is drawn. */
  readonly maxMoves: number;
}

/** Where one game at a time is played, by its own copy of each bot. */
export interface Table {
  /** Games are numbered from 0, and each is the same at any table. */
  play(index: number): Promise<PlayedGame>;
  /** Abandons the game under way, if there is one. */
  close(): Promise<void>;
}

/** They differ, even where one bot plays itself. */
export function namesOf(bots: TablePlan['bots']): string[] {
  const names = bots.map(nameOf);
  return names[0] === names[1] ? names.map((name, index) => `${name} ${index + 1}`) : names;
}

/** The bots take the teams alternately, so in a pair of games each has had every seat. With one team, each plays every seed. */
export async function openTable(registry: Registry, plan: TablePlan): Promise<Table> {
  const { scenario, bots, maxMoves } = plan;
  const referee = registry.refereeOf(scenario.ruleset);
  const opening = referee.ruleset.setUp(scenario);
  const seats = referee.ruleset.seats(opening);
  const teams = seats.map((seat) => teamOf(referee.ruleset, opening, seat));
  const places = teams.map((team) => [...new Set(teams)].indexOf(team));
  const entrants: Entrant[] = [];
  const closing = new AbortController();
  const close = async (): Promise<void> => {
    closing.abort();
    await Promise.all(entrants.map(({ player }) => player.close()));
  };
  try {
    for (const [index, name] of namesOf(bots).entries())
      entrants.push(await enter(registry, known(bots[index], 'bot'), name, plan));
  } catch (error) {
    await close();
    throw error;
  }
  return {
    play(index) {
      const seating = new Map(
        seats.map((seat, at) => [seat, known(entrants[(index + (places[at] ?? 0)) % 2], 'bot')]),
      );
      const seed = `${plan.seed}-${Math.floor(index / 2) + 1}`;
      return playGame(referee, scenario, seed, seating, { maxMoves, signal: closing.signal });
    },
    close,
  };
}
