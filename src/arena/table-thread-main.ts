import { parentPort } from 'node:worker_threads';
import { loadRulesets } from '../plugins/load';
import { openTable, type Table } from './table';
import type { Order, Report } from './table-thread';

let table: Table | undefined;

async function carryOut(order: Order): Promise<Report> {
  if (typeof order === 'number') return { played: await table?.play(order) };
  if (order === null) {
    await table?.close();
    process.exit();
  }
  table = await openTable(loadRulesets(order.sources.names, order.sources.compiled).registry, order.plan);
  return {};
}

parentPort?.on('message', (order: Order) => {
  void carryOut(order)
    .catch((error: unknown): Report => ({ error: error instanceof Error ? error.message : String(error) }))
    .then((report) => parentPort?.postMessage(report));
});
