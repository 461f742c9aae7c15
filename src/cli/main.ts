#!/usr/bin/env node
import { Command } from 'commander';
import { COMMANDS } from './commands';

const program = new Command('turnkeeper').description(
  'A referee, as a service, for tabletop skirmish games.',
);

for (const command of COMMANDS) program.addCommand(command());

program.parseAsync().catch((error: unknown) => {
  console.error(`turnkeeper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
