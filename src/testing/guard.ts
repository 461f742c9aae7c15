import nodeCrypto from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { isRecord } from '../kernel/problems';
import type { Guard } from './play';

const DICE = 'Roll with play.roll, so that a game can be replayed and proved.';
const TIME = 'Rules may depend on the state and the dice alone, so that a game can be replayed and proved.';

/** Runs rules where every clock, and every source of chance but the dice, throws. */
export function withoutClockOrChance<T>(run: () => T): T {
  // It is thrown again at the end, in case the rules caught it.
  let used: Error | undefined;
  const barred = (name: string, mend: string) => (): never => {
    throw (used = new Error(`The rules use ${name}. ${mend}`));
  };
  const now = barred('the clock, by Date', TIME);
  const date = new Proxy(Date, {
    apply: now,
    construct: (target, given: [number] | []) => (given.length === 0 ? now() : new target(...given)),
  });
  const traps: [object, string, unknown][] = [
    [Math, 'random', barred('Math.random', DICE)],
    [crypto, 'getRandomValues', barred('crypto.getRandomValues', DICE)],
    [crypto, 'randomUUID', barred('crypto.randomUUID', DICE)],
    ...['randomInt', 'randomBytes', 'randomUUID'].map((name): [object, string, unknown] => [
      nodeCrypto,
      name,
      barred(`crypto.${name}`, DICE),
    ]),
    [Date, 'now', barred('the clock, by Date.now', TIME)],
    [globalThis, 'Date', date],
    [performance, 'now', barred('the clock, by performance.now', TIME)],
    [process.hrtime, 'bigint', barred('the clock, by process.hrtime', TIME)],
    [process, 'hrtime', barred('the clock, by process.hrtime', TIME)],
  ];
  const own = traps.map(([owner, key]): unknown => Reflect.get(owner, key));
  for (const [owner, key, trap] of traps) Reflect.set(owner, key, trap);
  try {
    const value = run();
    if (used) throw used;
    return value;
  } finally {
    traps.forEach(([owner, key], index) => Reflect.set(owner, key, own[index]));
  }
}

export class EndlessLoop extends Error {}

/** Only a script can be stopped in the middle of a loop, so the rules are called from one. */
const CALL = new Script('run()');
let sandbox: { run?: () => void } | undefined;

/** The processor time that this process has used. Unlike the clock, it does not run on while a machine is busy. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function withinMs<T>(limitMs: number, run: () => T): T {
  sandbox ??= createContext({});
  for (let timeout = Math.ceil(limitMs); ; timeout *= 2) {
    const started = cpuMs();
    const values: T[] = [];
    sandbox.run = () => void values.push(run());
    try {
      CALL.runInContext(sandbox, { timeout, displayErrors: false });
      for (const value of values) return value;
    } catch (error) {
      if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (cpuMs() - started > limitMs / 2 || timeout > 16 * limitMs)
        throw new EndlessLoop('The rules never return: there is an endless loop in them.');
    }
  }
}

/** Stops rules that run for this long, or that use a clock or chance of their own. */
export function strictGuard(limitMs: number): Guard {
  return (run) => withoutClockOrChance(() => withinMs(limitMs, run));
}
