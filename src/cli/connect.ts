import { Command, InvalidArgumentError, Option } from 'commander';
import type { BotKind } from '../bots';
import { BOTS_HELP, stopSignal, timeoutOption } from './bot-options';
import { loadFor, rulesetsOption, type RulesetsFlag } from './rulesets-option';

interface ConnectFlags extends RulesetsFlag {
  readonly url: string;
  readonly key?: string;
  readonly seek?: string;
  readonly against?: BotKind;
  readonly owner?: string;
  readonly tag?: string;
  readonly timeout: number;
}

function botKind(text: string): BotKind {
  const kind = text.toUpperCase();
  if (kind === 'RANDOM' || kind === 'HEURISTIC' || kind === 'SEARCH') return kind;
  throw new InvalidArgumentError('It must be RANDOM, HEURISTIC or SEARCH.');
}

async function run(bot: string, flags: ConnectFlags): Promise<void> {
  const { url, key, seek, against, owner, tag, timeout: timeoutMs } = flags;
  if (!key?.trim())
    throw new Error(
      `It needs an account's key, in TURNKEEPER_KEY or --key. To sign up, POST {"name": "…"} to ${url}/v1/accounts.`,
    );
  if (against && !seek) throw new Error('--against needs --seek SCENARIO.');
  const { connect } = await import('../connect/index.js');
  const { oneLine } = await import('../arena/player.js');
  const { registry } = await loadFor(flags);
  await connect(registry, {
    ...{ bot, url, key, owner, tag, timeoutMs },
    sought: seek ? { scenario: seek.trim(), against } : undefined,
    signal: stopSignal(),
    log: (line) => console.log(oneLine(line, 1000)),
  });
}

export function connectCommand(): Command {
  return new Command('connect')
    .description("Play an account's turns on a server with a bot, until stopped.")
    .argument('<bot>', 'any bot that the arena takes')
    .addOption(new Option('--url <url>', 'the server').env('TURNKEEPER_URL').default('http://127.0.0.1:4000'))
    .addOption(new Option('--key <key>', "the account's key").env('TURNKEEPER_KEY'))
    .addOption(
      new Option('--seek <scenario>', 'keep finding rated games of this scenario').conflicts([
        'owner',
        'tag',
      ]),
    )
    .option('--against <bot>', 'with --seek: a built-in opponent, in place of whoever comes', botKind)
    .option('--owner <account>', 'play only the games that this account created')
    .option('--tag <tag>', 'play only the games with this tag')
    .addOption(timeoutOption())
    .addOption(rulesetsOption())
    .addHelpText('after', BOTS_HELP)
    .action(run);
}
