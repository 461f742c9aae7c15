import assert from 'node:assert/strict';
import { z } from 'zod';
import type { Ruleset } from '../kernel/ruleset';
import { CHECKS } from './checks';
import { endsUnderPassivePlay, WHOLE_SUITE_CHECKS } from './checks/games';
import { cpuMs, EndlessLoop, strictGuard } from './guard';
import { Fault } from './play';
import { Shrinker } from './shrink';
import { describeGame } from './transcript';
import { Trial, type Check, type Hooks, type Limit } from './trial';

export interface Finding {
  /** What should hold. */
  readonly check: string;
  readonly message: string;
  /** What was thrown. */
  readonly cause: unknown;
  /** The shortest game that was found to show it, a line for each move. Empty where no one game does. */
  readonly game: readonly string[];
  readonly moves: number | null;
}

export interface Report {
  readonly passed: readonly string[];
  /** The one with the shortest game first. */
  readonly findings: readonly Finding[];
  readonly games: number;
  readonly moves: number;
}

export interface CheckOptions {
  /** The processor time after which one move is taken to be an endless loop. */
  readonly moveLimitMs?: number;
  /** Short games are played again with other seeds, until they have this many moves in all. */
  readonly leastMoves?: number;
}

function callable<F>(): z.ZodType<F> {
  return z.custom<F>((value) => typeof value === 'function', 'must be a function');
}

/** For hooks that were written in JavaScript, or never type-checked. */
export const hooksSchema: z.ZodType<Hooks> = z
  .strictObject({
    scenarios: z.array(z.looseObject({})),
    limits: z.record(z.string(), callable<Limit>()),
    hintHolds: callable<NonNullable<Hooks['hintHolds']>>(),
    measure: callable<NonNullable<Hooks['measure']>>(),
    mostMoves: z.int().min(1),
    thorough: z.boolean(),
  })
  .partial();

const PLAYABLE = 'games can be played to their end';
/** More are mostly the same fault, seen again. */
const MOST_FINDINGS = 3;

/** Runs the whole suite on a ruleset, and shrinks each game that fails. It throws nothing that the rules do. */
export function checkRuleset(
  ruleset: Ruleset,
  hooks: Hooks = {},
  { moveLimitMs = 3000, leastMoves = 600 }: CheckOptions = {},
): Report {
  const guard = strictGuard(moveLimitMs);
  const trial = new Trial(ruleset, hooks, { guard, leastMoves });
  const findingOf = (name: string, check: Check | null, error: unknown): Finding => {
    const first = error instanceof Fault ? error : undefined;
    // Every game that fails so costs the whole limit.
    const limitMs = (first?.cause ?? error) instanceof EndlessLoop ? moveLimitMs / 15 : moveLimitMs;
    const isOfOneGame = check ? !(name in WHOLE_SUITE_CHECKS) : first;
    const fault = isOfOneGame ? new Shrinker(trial, check, strictGuard(limitMs)).shrink(first) : undefined;
    const cause = fault ? fault.cause : error;
    const { message } = fault ?? (error instanceof Error ? error : { message: String(error) });
    const [game, moves] = fault ? [describeGame(fault), fault.game.steps.length] : [[], null];
    return { check: name, message, cause, game, moves };
  };

  const started = cpuMs();
  try {
    assert(guard(() => trial.scenarios).length > 0, 'It has no scenario. Add one to `scenarios`.');
    // This is the quicker way to find a game that never ends.
    endsUnderPassivePlay(trial);
    assert(trial.steps.length > 0, 'Every game is over before its first move.');
  } catch (error) {
    return { passed: [], findings: [findingOf(PLAYABLE, null, error)], games: 0, moves: 0 };
  }
  const checkGuard = strictGuard(4 * moveLimitMs + 3 * (cpuMs() - started));
  // The checks run under one guard each, which must not be set again inside it.
  const played = new Trial(ruleset, hooks, { games: trial.games });
  const passed = [PLAYABLE];
  const findings: Finding[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      checkGuard(() => check(played));
      passed.push(name);
    } catch (error) {
      const finding = findingOf(name, check, error);
      if (!findings.some(({ message }) => message === finding.message)) findings.push(finding);
      if (error instanceof EndlessLoop || findings.length === MOST_FINDINGS) break;
    }
  }
  findings.sort((a, b) => (a.moves ?? Number.MAX_VALUE) - (b.moves ?? Number.MAX_VALUE));
  return { passed, findings, games: trial.games.length, moves: trial.steps.length };
}
