import { COMMANDS } from '../../src/cli/commands';
import * as client from '../../src/client';
import * as engine from '../../src/engine';
import { SETTING_NAMES } from '../../src/service/settings';

function exportsOf(entry, module) {
  return Object.entries(module).flatMap(([name, value]) => {
    const members = typeof value === 'function' && value.prototype ? [value, value.prototype] : [];
    const builtIn = ['length', 'name', 'prototype', 'constructor', 'arguments', 'caller'];
    const own = members
      .flatMap((each) => Object.getOwnPropertyNames(each))
      .filter((member) => !builtIn.includes(member));
    return [`${entry} ${name}`, ...own.map((member) => `${entry} ${name}.${member}`)];
  });
}

function flagsOf(prefix, command) {
  const name = `${prefix} ${command.name()}`;
  const flags = command.options.flatMap(({ short, long }) =>
    [short, long].filter(Boolean).map((flag) => `${name} ${flag}`),
  );
  return [name, ...flags, ...command.commands.flatMap((verb) => flagsOf(name, verb))];
}

/** The names that a program can depend on outside the API: exports, commands, flags and settings. */
export function surface() {
  return [
    ...exportsOf('turnkeeper/engine', engine),
    ...exportsOf('turnkeeper/client', client),
    ...COMMANDS.flatMap((command) => flagsOf('turnkeeper', command())),
    ...SETTING_NAMES,
  ];
}
