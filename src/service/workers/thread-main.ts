import { parentPort, workerData } from 'node:worker_threads';
import { loadRulesets, sourcesSchema } from '../../plugins/load';
import { perform, type Task } from './tasks';

const { names, compiled } = sourcesSchema.parse(workerData);
const { registry } = loadRulesets(names, compiled);

parentPort?.on('message', (task: Task<unknown>) => {
  const outcome = perform(registry, task);
  // Text can be tens of megabytes, so its bytes are handed over and not copied.
  const text = task.form === 'TEXT' && 'output' in outcome ? outcome.output : null;
  const isBytes = text instanceof Uint8Array && text.buffer instanceof ArrayBuffer;
  parentPort?.postMessage(outcome, isBytes ? [text.buffer] : []);
});
parentPort?.postMessage('loaded');
