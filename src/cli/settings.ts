import { setFlagsFromString } from 'node:v8';
import { readSettings, type Settings } from '../service/settings';

/** For a command that opens the database. */
export function settingsFrom(environment: NodeJS.ProcessEnv): Settings {
  const settings = readSettings(environment);
  // V8 would spend most of the embedded database's start optimising WebAssembly that runs only then. This makes it
  // wait for code that stays hot.
  if (settings.databaseUrl === null) setFlagsFromString('--wasm-tiering-budget=1000000000');
  return settings;
}
