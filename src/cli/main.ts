#!/usr/bin/env node
import { Command } from 'commander';
import { arenaCommand } from './arena';
import { validateCommand, verifyCommand } from './files';
import { keysCommand } from './keys';
import { serveCommand } from './serve';

const program = new Command('turnkeeper').description(
  'A referee, as a service, for tabletop skirmish games.',
);

for (const command of [serveCommand, keysCommand, validateCommand, verifyCommand, arenaCommand]) {
  program.addCommand(command());
}

program.parseAsync().catch((error: unknown) => {
  console.error(`turnkeeper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
