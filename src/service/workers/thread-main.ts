import { parentPort } from 'node:worker_threads';
import { perform, type Task } from './tasks';

parentPort?.on('message', (task: Task<unknown>) => parentPort?.postMessage(perform(task)));
parentPort?.postMessage('loaded');
