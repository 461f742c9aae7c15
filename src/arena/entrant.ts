import { existsSync, statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { BOT_KINDS, strengthAt, LEVELS } from '../bots';
import { suggestion } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import { ownScript } from './own-script';
import { builtInPlayer, Foul, oneLine, type Player } from './player';
import { quoted } from './process-group';
import { ProgramPlayer } from './program-player';

const LONGEST_NAME = 80;
const EXEC = /^exec:\s*/i;
const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': process.platform === 'win32' ? 'python' : 'python3',
  '.rb': 'ruby',
  '.pl': 'perl',
  '.sh': 'sh',
  '.lua': 'lua',
  '.jar': 'java -jar',
};

export interface BotSettings {
  /** For one decision of a module or a program. */
  readonly timeoutMs: number;
  /** The budget of a SEARCH that names no level. */
  readonly iterations?: number;
}

export interface Entrant {
  readonly name: string;
  readonly player: Player;
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** What reports and records call a bot. */
export function nameOf(bot: string): string {
  const name = EXEC.test(bot) ? bot.replace(EXEC, '') : isFile(bot) ? basename(bot) : bot.toUpperCase();
  return oneLine(name, LONGEST_NAME).trim();
}

function commandOf(bot: string): string {
  const command = bot.replace(EXEC, '');
  if (command.trim() === '') throw new Error('"exec:" needs a command, as in "exec:python3 bot.py".');
  if (EXEC.test(bot)) return isFile(command) ? quoted(resolve(command)) : command;
  if (!isFile(bot)) {
    const hint = suggestion(bot, BOT_KINDS) || `; the built-in bots are ${BOT_KINDS.join(', ')}`;
    throw new Error(`"${bot}" is neither a built-in bot nor a file${hint}`);
  }
  if (!/\.[cm]?[jt]s$/.test(bot)) {
    const interpreter = INTERPRETERS[extname(bot).toLowerCase()];
    const typed = quoted(`exec:${interpreter ? `${interpreter} ${quoted(bot)}` : bot}`);
    throw new Error(`${basename(bot)} is no JavaScript module. To run it as a program, type ${typed}`);
  }
  const { path, execArgv } = ownScript('module-host');
  return [process.execPath, ...execArgv, path, resolve(bot)].map(quoted).join(' ');
}

/** `bot` is a built-in bot's name, `SEARCH:LEVEL`, the path of a module, or `exec:COMMAND`. */
function playerOf(registry: Registry, bot: string, { timeoutMs, iterations }: BotSettings): Player {
  const kind = BOT_KINDS.find((each) => each === bot.toUpperCase());
  if (kind) return builtInPlayer(registry, kind, { iterations });
  if (!/^search:/i.test(bot)) return new ProgramPlayer(commandOf(bot), timeoutMs);
  const level = LEVELS.find((each) => bot.toUpperCase() === `SEARCH:${each}`);
  if (!level) throw new Error(`"${bot}" has no level. They are ${LEVELS.join(', ')}.`);
  return builtInPlayer(registry, 'SEARCH', strengthAt(level));
}

/** A bot that cannot even be started is a mistake in the command, and not a run of lost games. */
export async function enter(
  registry: Registry,
  bot: string,
  name: string,
  settings: BotSettings,
): Promise<Entrant> {
  const player = playerOf(registry, bot, settings);
  try {
    await player.prepare();
  } catch (error) {
    await player.close();
    throw error instanceof Foul ? new Error(`Cannot load ${name}. ${error.message}`) : error;
  }
  return { name, player };
}
