import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

export function timeoutOption(): Option {
  return new Option('--timeout <ms>', 'the time that a module or a program has for a decision')
    .argParser(wholeNumber(86_400_000))
    .default(10_000);
}

export const BOTS_HELP = `
A bot is one of:
  RANDOM, HEURISTIC, SEARCH    built in; SEARCH:1 to SEARCH:5 set its level
  ./bot.mjs                    a module in JavaScript or TypeScript, whose default export is
                               (game, options) => action
  "exec:python3 bot.py"        any program: it prints {"ready": true}, and then answers each
                               line {game, legalActions} with a line {action}

A bot that dies, hangs, prints rubbish or plays an illegal move loses that game.`;

/** Fires at the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}
