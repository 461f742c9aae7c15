import type { Command } from 'commander';
import { arenaCommand } from './arena';
import { connectCommand } from './connect';
import { checkCommand } from './check';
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
  connectCommand,
  engineCommand,
  newCommand,
  checkCommand,
];
