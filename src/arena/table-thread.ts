import { Worker } from 'node:worker_threads';
import { known } from '../kernel/schema';
import type { Sources } from '../plugins/load';
import type { PlayedGame } from './game';
import { ownScript } from './own-script';
import type { Table, TablePlan } from './table';

/** The first message opens the table, a number plays that game, and null closes it. */
export type Order = { readonly sources: Sources; readonly plan: TablePlan } | number | null;
export type Report = { readonly played?: PlayedGame; readonly error?: string };

/** A table in a thread of its own. */
export async function openThreadTable(sources: Sources, plan: TablePlan): Promise<Table> {
  const { path, execArgv } = ownScript('table-thread-main');
  const worker = new Worker(path, { execArgv });
  let settle: (report: Report) => void;
  worker.on('message', (report: Report) => settle(report));
  worker.on('error', (error) => settle({ error: String(error) }));
  const exited = new Promise((resolve) => worker.on('exit', resolve));
  const send = async (order: Order): Promise<PlayedGame | undefined> => {
    worker.postMessage(order);
    const { played, error } = await new Promise<Report>((resolve) => (settle = resolve));
    if (error !== undefined) throw new Error(error);
    return played;
  };
  const close = async (): Promise<void> => {
    worker.postMessage(null satisfies Order);
    await exited;
  };
  await send({ sources, plan }).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { play: async (index) => known(await send(index), 'game'), close };
}
