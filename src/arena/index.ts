import { once } from 'node:events';
import { total } from '../kernel/dice';
import { known } from '../kernel/schema';
import type { Loaded } from '../plugins/load';
import type { GameSummary, PlayedGame } from './game';
import { pointsIn, reportOn, type ArenaReport } from './report';
import { Sprt, type Hypotheses, type SprtReport } from './sprt';
import { namesOf, openTable, type Table, type TablePlan } from './table';
import { openThreadTable } from './table-thread';

export { formatLlr, formatReport, formatTimeLeft } from './format';

export interface Progress extends PlayedGame {
  /** From 1. */
  readonly number: number;
  /** The first bot's share of the points so far. */
  readonly score: number;
  readonly sprt: SprtReport | null;
}

export interface ArenaPlan extends TablePlan {
  /** The most that are played. Each two of them share a seed. */
  readonly games: number;
  /** How many at once. */
  readonly concurrency: number;
  readonly sprt?: Hypotheses;
  /** Ends the run early, with a report on the games so far. */
  readonly signal?: AbortSignal;
  readonly onGame?: (progress: Progress) => void;
}

async function openTables({ registry, sources }: Loaded, plan: TablePlan, count: number): Promise<Table[]> {
  if (count === 1) return [await openTable(registry, plan)];
  const opened = await Promise.allSettled(
    Array.from({ length: count }, () => openThreadTable(sources, plan)),
  );
  const tables = opened.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  const failed = opened.find((each) => each.status === 'rejected');
  if (!failed) return tables;
  await Promise.all(tables.map((table) => table.close()));
  throw failed.reason;
}

/**
 * Plays the games on every table until `take` says that it has enough. It is given them in their order: in the order
 * of ending, short games would count too much, and a run could not be repeated.
 */
async function playInOrder(
  tables: readonly Table[],
  games: number,
  take: (game: PlayedGame) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const early = new Map<number, PlayedGame>();
  let [begun, taken] = [0, 0];
  const enough = new AbortController();
  const stopped = AbortSignal.any([enough.signal, ...(signal ? [signal] : [])]);
  const isWanted = (): boolean => !stopped.aborted;
  const work = async (table: Table): Promise<void> => {
    while (begun < games && isWanted()) {
      const index = begun++;
      early.set(index, await table.play(index));
      for (let next = early.get(taken); next && isWanted(); next = early.get(taken)) {
        early.delete(taken++);
        if (take(next)) enough.abort();
      }
    }
  };
  await Promise.race([once(stopped, 'abort'), Promise.all(tables.map(work))]).finally(() => enough.abort());
}

/** Plays two bots against each other on paired seeds, with sides swapped. */
export async function runArena(loaded: Loaded, whole: ArenaPlan): Promise<ArenaReport> {
  const { games: most, concurrency, sprt: hypotheses, signal, onGame, ...plan } = whole;
  const names = namesOf(plan.bots);
  const test = hypotheses && new Sprt(hypotheses);
  const games: GameSummary[] = [];
  let [points, sprt] = [0, test?.report() ?? null];
  const take = (game: PlayedGame): boolean => {
    const number = games.push(game.summary);
    if (number % 2 === 0) {
      const pair = pointsIn(games.slice(-2), known(names[0], 'bot'));
      points += total(pair) / pair.length;
      test?.add(total(pair) / pair.length);
      sprt = test?.report() ?? null;
    }
    onGame?.({ ...game, number, score: number < 2 ? 0.5 : points / Math.floor(number / 2), sprt });
    return Boolean(sprt?.accepted);
  };
  const tables = await openTables(loaded, plan, Math.min(concurrency, most));
  await playInOrder(tables, most, take, signal).finally(() =>
    Promise.all(tables.map((table) => table.close())),
  );
  const { ruleset } = loaded.registry.refereeOf(plan.scenario.ruleset);
  return reportOn(plan.scenario, ruleset.seats(ruleset.setUp(plan.scenario)), names, games, sprt);
}
