import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import type { Hypotheses } from '../arena/sprt';
import { BOTS_HELP, timeoutOption, wholeNumber } from './bot-options';
import { rulesetsOption } from './rulesets-option';
import type { ArenaFlags } from './run-arena';

function hypotheses(text: string): Hypotheses {
  const [elo0 = NaN, elo1 = NaN, ...more] = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (more.length === 0 && -1000 <= elo0 && elo0 < elo1 && elo1 <= 1000) return { elo0, elo1 };
  throw new InvalidArgumentError(
    'It must be two leads in Elo within ±1000, the smaller first, such as 0,20.',
  );
}

/** A record's seed is this and a game's number, and must fit the API's limit. */
function seedText(text: string): string {
  if (/^[ -~]{1,100}$/.test(text)) return text;
  throw new InvalidArgumentError('It must be 1 to 100 printable ASCII characters.');
}

const HELP = `${BOTS_HELP}

Examples:
  turnkeeper arena ./bot.mjs RANDOM
  turnkeeper arena SEARCH SEARCH --scenario my-map.yaml --games 200
  turnkeeper arena "exec:python3 new.py" ./old.mjs --sprt 0,20`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Play two bots against each other, with no server, and report the score.')
    .argument('<first>', 'a built-in bot, the path of a module, or exec:COMMAND')
    .argument('<second>', 'its opponent; in a game with one seat, the bot that it is compared with')
    .option(
      '-s, --scenario <id|file>',
      'a built-in scenario, or a YAML or JSON file (default: the first of --rulesets, or else the first built in)',
    )
    .option('--options <yaml>', 'laid over the options of the scenario, such as "turns: 2"')
    .option(
      '-n, --games <count>',
      'games in all; each two share a seed (default: 20, or with --sprt 100000)',
      wholeNumber(1_000_000),
    )
    .option(
      '--sprt <elo0,elo1>',
      "stop when it is clear which of the two is nearer the first bot's lead",
      hypotheses,
    )
    .option('-j, --concurrency <count>', 'games at once', wholeNumber(256), availableParallelism())
    .option('--seed <text>', 'decides the dice, and the choices of built-in bots', seedText, 'arena')
    .option('--iterations <count>', 'the budget of SEARCH for a decision', wholeNumber(1_000_000))
    .addOption(timeoutOption())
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
