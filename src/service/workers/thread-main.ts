import { parentPort, workerData } from 'node:worker_threads';
import { loadRulesets, sourcesSchema } from '../../plugins/load';
import { perform, type Task } from './tasks';

const { names, compiled } = sourcesSchema.parse(workerData);
const { registry } = loadRulesets(names, compiled);

parentPort?.on('message', (task: Task<unknown>) => parentPort?.postMessage(perform(registry, task)));
parentPort?.postMessage('loaded');
