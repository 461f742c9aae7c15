import { Command, InvalidArgumentError } from 'commander';
import { rulesetsOption } from './rulesets-option';
import type { ArenaFlags } from './run-arena';

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

/** A record's seed is this and a game's number, and must fit the API's limit. */
function seedText(text: string): string {
  if (/^[ -~]{1,100}$/.test(text)) return text;
  throw new InvalidArgumentError('It must be 1 to 100 printable ASCII characters.');
}

const HELP = `
A bot is RANDOM, HEURISTIC, SEARCH, or the path of a module (.js, .mjs, .cjs, or .ts with tsx
installed) whose default export is (game, options) => action. It may be async. A bot that
throws, hangs or plays an illegal move loses that game, and the report says why.

Examples:
  turnkeeper arena ./bot.mjs RANDOM
  turnkeeper arena SEARCH SEARCH --scenario my-map.yaml --games 200
  turnkeeper arena ./new.mjs ./old.mjs --save records --json`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Play two bots against each other, with no server, and report the score.')
    .argument('<first>', 'a built-in bot, or the path of a module')
    .argument('<second>', 'its opponent; in a game with one seat, the bot that it is compared with')
    .option(
      '-s, --scenario <id|file>',
      'a built-in scenario, or a YAML or JSON file (default: the first of --rulesets, or else the first built in)',
    )
    .option('--options <yaml>', 'laid over the options of the scenario, such as "turns: 2"')
    .option('-n, --games <count>', 'games in all; each two share a seed', wholeNumber(1_000_000), 20)
    .option('--seed <text>', 'decides the dice, and the choices of built-in bots', seedText, 'arena')
    .option('--iterations <count>', 'the budget of SEARCH for a decision', wholeNumber(1_000_000))
    .option('--timeout <ms>', 'the time that a module has for a decision', wholeNumber(86_400_000), 10_000)
    .option('--max-moves <count>', 'a game that lasts longer is drawn', wholeNumber(1_000_000), 20_000)
    .option('--save <folder>', "write each game's record there, as game-001.json and so on")
    .option('--json', 'print the report as JSON, with every game')
    .addOption(rulesetsOption())
    .addHelpText('after', HELP)
    .action(async (first: string, second: string, flags: ArenaFlags) => {
      const { runArenaCommand } = await import('./run-arena.js');
      await runArenaCommand([first, second], flags);
    });
}
