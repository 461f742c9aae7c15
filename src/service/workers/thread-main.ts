import { parentPort } from 'node:worker_threads';
import { BUILT_IN } from '../../rulesets/registry';
import { perform, type Task } from './tasks';

parentPort?.on('message', (task: Task<unknown>) => parentPort?.postMessage(perform(BUILT_IN, task)));
parentPort?.postMessage('loaded');
