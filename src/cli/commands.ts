import type { Command } from 'commander';
import { arenaCommand } from './arena';
import { engineCommand } from './engine';
import { validateCommand, verifyCommand } from './files';
import { keysCommand } from './keys';
import { newCommand } from './new';
import { serveCommand } from './serve';

export const COMMANDS: readonly (() => Command)[] = [
  serveCommand,
  keysCommand,
  validateCommand,
  verifyCommand,
  arenaCommand,
  engineCommand,
  newCommand,
];
