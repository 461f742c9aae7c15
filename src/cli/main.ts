#!/usr/bin/env node
import { Command } from 'commander';
import { arenaCommand } from './arena';

const program = new Command('turnkeeper').description(
  'A referee, as a service, for tabletop skirmish games.',
);

program.addCommand(arenaCommand());

program.parseAsync().catch((error: unknown) => {
  console.error(`turnkeeper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
