import { z } from 'zod';
import type { ActionRule } from '../kernel/actions';
import { KERNEL_EVENTS, type EventRule } from '../kernel/events';
import { choiceAmong, fieldsOf, isList, isRecord, unwrap } from '../kernel/problems';
import { DEFAULT_RULES, TURN } from './default-rules';
import { figureFieldsOf } from './default-view';
import type { Definition } from './definition';
import { ACTION_MEMBERS, EVENT_MEMBERS, HIDING_MEMBERS, problemsOfMembers, RULESET_MEMBERS } from './members';
import { figureSchema } from './state';

// A definition may come from plain JavaScript, so nothing that its type promises is taken for granted here.

/** The events that the service adds to the log of any game. */
export const SERVICE_EVENTS: readonly string[] = [
  ...[
    'gameCreated',
    'gamePaused',
    'gameResumed',
    'gameAdjudicated',
    'timeAdded',
    'timeGivenBack',
    'timedOut',
  ],
  ...['seatCheckedIn', 'seatAbsent', 'seatTokenReplaced', 'seatResigned'],
  ...['offerMade', 'offerAccepted', 'offerDeclined', 'gameRewound'],
];

const RESERVED = {
  action: ['type', 'audience'],
  event: ['type', 'audience', 'text', 'ruleset'],
  state: ['ruleset', 'summary', 'board', 'result', 'out'],
};
const CAMEL_CASE = /^[a-z][a-zA-Z0-9]*$/;

function unless(holds: unknown, problem: string): string[] {
  return holds ? [] : [problem];
}

function within(place: string, problems: readonly string[]): string[] {
  return problems.map((problem) => `${place}: ${problem}`);
}

function unknownAmong(words: readonly unknown[], choices: readonly string[], what: string): string[] {
  return words
    .map(String)
    .filter((word) => !choices.includes(word))
    .map((word) => `"${word}" is not ${what}${choiceAmong(word, choices)}`);
}

/** Every field, at any depth, must have a schema of plain JSON and a name that GraphQL takes. */
function problemsOfFields(
  fields: Readonly<Record<string, unknown>>,
  reserved: readonly string[],
  enclosing: readonly z.core.$ZodType[] = [],
): string[] {
  return Object.entries(fields).flatMap(([name, field]): string[] => {
    if (reserved.includes(name)) return [`the field ${name} is the referee's own. Rename it.`];
    if (!/^[a-zA-Z]\w*$/.test(name)) return [`the field "${name}" must be named in camelCase.`];
    if (!(field instanceof z.ZodType))
      return [`the field ${name} has no schema. Give it one, such as z.int().`];
    let inner = unwrap(field);
    while (inner instanceof z.ZodArray) inner = unwrap(inner.element);
    const { type } = inner._zod.def;
    if (['date', 'map', 'set', 'bigint', 'function', 'symbol', 'promise'].includes(type))
      return [
        `the field ${name} is a ${type}, which JSON cannot hold. Use a text, a number, a list or an object.`,
      ];
    if (type === 'lazy' || enclosing.includes(inner))
      return [
        `the field ${name} may contain itself, to any depth. Keep such parts in a list, and refer to them by id.`,
      ];
    return within(name, problemsOfFields(fieldsOf(inner), [], [...enclosing, inner]));
  });
}

function problemsOfDeclared(
  kind: 'action' | 'event',
  list: readonly (ActionRule | EventRule)[],
  further: (index: number) => string[],
): string[] {
  const seen = new Set<string>();
  return list.flatMap((declared, index) => {
    const written: unknown = declared;
    if (!isRecord(written) || (kind === 'action' && !written.actor))
      return `${kind}s[${index}] must be what ${kind === 'event' ? 'event({ … }) gives' : 'figureAction({ … }) or seatAction({ … }) gives'}.`;
    const place = typeof written.type === 'string' ? `${kind} "${written.type}"` : `${kind}s[${index}]`;
    const { schema, actor, ...ofAction } = written;
    const ofMembers =
      kind === 'action'
        ? problemsOfMembers(ofAction, ACTION_MEMBERS)
        : problemsOfMembers(written, EVENT_MEMBERS);
    if (ofMembers.length > 0) return within(place, ofMembers);
    const { type, fields, secret = [] } = declared;
    const isRepeated = seen.has(type);
    seen.add(type);
    return within(place, [
      ...unless(CAMEL_CASE.test(type), 'its type must be in camelCase, since GraphQL names are made of it.'),
      ...unless(!isRepeated, `two ${kind}s have this type. Rename one.`),
      ...problemsOfFields(fields, RESERVED[kind]),
      ...within('secret', unknownAmong(secret, Object.keys(fields), 'one of its fields')),
      ...further(index),
    ]);
  });
}

function problemsOfRules({ rules, rolls = {}, dicePools = [], decisions = {} }: Definition): string[] {
  const isRule = (rule: unknown): boolean =>
    typeof rule === 'string' ||
    (isRecord(rule) &&
      typeof rule.text === 'string' &&
      ['SHEET', 'RULING', 'HOUSE'].includes(String(rule.source)));
  return [
    ...Object.entries(rules).flatMap(([id, rule]) =>
      unless(isRule(rule), `rules.${id} must be a text, or { source: 'SHEET', 'RULING' or 'HOUSE', text }.`),
    ),
    ...Object.entries<unknown>(rolls).flatMap(([purpose, words]) =>
      unless(typeof words === 'string', `rolls.${purpose} must be the words for the roll, such as 'to hit'.`),
    ),
    ...within('dicePools', unknownAmong(dicePools, Object.keys(rolls), 'one of the rolls')),
    ...Object.entries(decisions).flatMap(([decision, rule]) =>
      within(
        `decisions.${decision}`,
        unknownAmong([rule], Object.keys({ ...rules, ...DEFAULT_RULES }), 'a rule'),
      ),
    ),
  ];
}

function problemsOfState({ stateSchema, board }: Definition): string[] {
  if (!stateSchema) return unless(!board, 'board needs a stateSchema. Add one, or give sight in its place.');
  const fields = fieldsOf(stateSchema);
  const ofFigure = figureFieldsOf(stateSchema);
  const setup = fields.setup && unwrap(fields.setup);
  return within('stateSchema', [
    ...unless(setup instanceof z.ZodObject, 'add setup: z.object({ … }), for what never changes in a game.'),
    ...unless(
      !board || !setup || board.setupField in fieldsOf(setup),
      `this board is read from setup.${board?.setupField === 'map' ? 'map. Add map: rowsSchema()' : 'table. Add table: tableSchema'} to setup.`,
    ),
    ...unless(
      Object.keys(figureSchema.shape).every((name) => name in ofFigure),
      'add figures: z.array(figureSchema), or z.array(figureSchema.extend({ … })).',
    ),
    ...problemsOfFields(fields, RESERVED.state),
    ...unless(!('details' in ofFigure), "the field details of a figure is the referee's own. Rename it."),
  ]);
}

function problemsOfView(definition: Definition): string[] {
  const { stateSchema, board, sight, view, hiding, hasSecret, actions, events } = definition;
  const own = ['viewSchema', 'view', 'restore'] as const;
  const missing = own.filter((name) => !definition[name]);
  if (missing.length < own.length) {
    return [
      ...missing.map((name) => `${name} is missing. A view of your own needs all of ${own.join(', ')}.`),
      ...unless(sight ?? board, 'sight is missing. Add it, or a board with a stateSchema.'),
    ];
  }
  const keepsSecrets =
    hasSecret ?? [...actions, ...events].some((each: unknown) => isRecord(each) && each.secret);
  return [
    ...unless(
      stateSchema,
      'stateSchema is missing. Add a z.object({ … }) with setup, figures and the rest of the state.',
    ),
    ...unless(board, 'board is missing. Add onSquares(), onHexes() or onTable().'),
    ...unless(
      view ?? hiding ?? !keepsSecrets,
      'it has secrets, but its view is the whole state, which would show them to everybody. Add hiding.',
    ),
  ];
}

/** All that is wrong with a definition and can be seen without playing it. */
export function problemsOfDefinition(definition: Definition): string[] {
  const written: unknown = definition;
  if (!isRecord(written)) return ['defineRuleset takes one object, with an id, rules, actions and so on.'];
  const ofMembers = problemsOfMembers(written, RULESET_MEMBERS);
  if (ofMembers.length > 0) return ofMembers;
  const { id, actions, events, scenarios, hiding } = definition;
  const decisions = Object.keys(definition.decisions ?? { [TURN]: '' });
  const taken = [...KERNEL_EVENTS.map(({ type }) => type), ...SERVICE_EVENTS];
  const answered = actions.flatMap((action: unknown) =>
    isRecord(action) && isList(action.decisions) ? action.decisions : [],
  );
  return [
    ...unless(/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id), "id must be in lower-kebab case, such as 'moon-duel'."),
    ...problemsOfRules(definition),
    ...problemsOfState(definition),
    ...problemsOfView(definition),
    ...(hiding ? within('hiding', problemsOfMembers({ ...hiding }, HIDING_MEMBERS)) : []),
    ...problemsOfDeclared('event', events, (index) =>
      unless(
        !taken.includes(events[index]?.type ?? ''),
        'every game has an event of this type already. Rename it.',
      ),
    ),
    ...problemsOfDeclared('action', actions, (index) =>
      within(
        'decisions',
        unknownAmong(actions[index]?.decisions ?? [], decisions, "one of the ruleset's decisions"),
      ),
    ),
    ...decisions.flatMap((decision) =>
      unless(
        answered.includes(decision),
        `no action answers the decision ${decision}. Add one to actions, with it among its decisions.`,
      ),
    ),
    ...unless(
      Object.keys(scenarios).length > 0,
      'scenarios is empty. Add one, so that the game can be played and checked.',
    ),
  ];
}
