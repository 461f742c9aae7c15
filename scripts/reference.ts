import { z } from 'zod';
import { mutationNameOf } from '../src/api/naming';
import { OPERATIONS } from '../src/api/operations';
import type { Ruleset } from '../src/kernel/ruleset';

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function code(text: string): string {
  return `\`${text}\``;
}

function codeList(names: readonly string[]): string {
  return names.map(code).join(', ');
}

function declarations(
  declared: readonly { type: string; fields: z.ZodRawShape; description: string }[],
): string {
  const optional = (schema: z.core.$ZodType): string => (z.safeParse(schema, undefined).success ? '?' : '');
  const rows = declared.map(({ type, fields, description }) => [
    code(type),
    codeList(Object.entries(fields).map(([name, schema]) => name + optional(schema))),
    description,
  ]);
  return table(['Type', 'Fields', 'Meaning'], rows);
}

export function rulesetReference({ id, rules, actions, events, rolls, decisions }: Ruleset): string {
  const ruleRows = Object.entries(rules).map(([rule, { source, text }]) => [code(rule), source, text]);
  return [
    '## Rules',
    "SHEET: the game's sheet says so. RULING: our reading, where it is unclear. HOUSE: it is silent, and we made this up.",
    table(['Id', 'Source', 'Rule'], ruleRows),
    '## Actions',
    `Each has a typed mutation, named like ${code(mutationNameOf(id, actions[0]?.type ?? ''))}.`,
    declarations(actions),
    `The decisions are ${codeList(Object.keys(decisions))}.`,
    `The purposes of rolls are ${codeList(Object.keys(rolls))}.`,
    '## Events',
    declarations(events),
  ].join('\n\n');
}

export function operationsReference(): string {
  const rows = OPERATIONS.flatMap(({ rest, name, description }) =>
    rest ? [[code(`${rest.method} ${rest.path}`), code(name), description]] : [],
  );
  return `## Operations\n\n${table(['REST', 'GraphQL', 'Does'], rows)}`;
}
