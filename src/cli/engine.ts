import { Console } from 'node:console';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { wholeNumber } from './bot-options';
import { registryFor, rulesetsOption, type RulesetsFlag } from './rulesets-option';

const HELP = `
Example:
  echo '{"jsonrpc": "2.0", "id": 1, "method": "scenarios"}' | turnkeeper engine`;

async function serve({ maxStates, ...flags }: { maxStates: number } & RulesetsFlag): Promise<void> {
  // Standard output is the protocol's, and a plug-in's author will log.
  globalThis.console = new Console(process.stderr);
  const { serveEngine } = await import('../engine/rpc/index.js');
  const registry = await registryFor(flags);
  await pipeline(serveEngine(process.stdin, registry, maxStates), process.stdout).catch((error: unknown) => {
    const clientLeft = error instanceof Error && 'code' in error && error.code === 'EPIPE';
    if (!clientLeft) throw error;
  });
}

export function engineCommand(): Command {
  return new Command('engine')
    .description('Serve the rules to a program in any language: JSON-RPC 2.0 on standard input and output.')
    .option('--max-states <count>', 'how many states it may hold at once', wholeNumber(10_000_000), 100_000)
    .addOption(rulesetsOption())
    .addHelpText('after', HELP)
    .action(serve);
}
