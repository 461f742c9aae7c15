import { z } from 'zod';
import type { AnyActionRule } from '../kernel/actions';
import type { EventRule } from '../kernel/events';
import type { Hiding } from '../kernel/hiding';
import { isList, isRecord, suggestion } from '../kernel/problems';
import type { Definition } from './definition';

const KINDS = {
  'a text': (value: unknown) => typeof value === 'string',
  'a number': (value: unknown) => typeof value === 'number' && value > 0,
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a function': (value: unknown) => typeof value === 'function',
  'a list': isList,
  'a plain object': (value: unknown) => isRecord(value) && !(value instanceof z.ZodType),
  'a z.object({ … })': (value: unknown) => value instanceof z.ZodObject,
  'onSquares(), onHexes() or onTable()': (value: unknown) => isRecord(value) && 'sight' in value,
};

/** What a member must be. A required one also has what to tell somebody who left it out. */
type Member = keyof typeof KINDS | readonly [kind: keyof typeof KINDS, purpose: string];
type Members<T> = Readonly<Record<keyof T, Member>>;

export const RULESET_MEMBERS: Members<Definition> = {
  id: ['a text', "such as 'moon-duel'"],
  rules: ['a plain object', "with each rule's text under its id"],
  scenarioSchema: ['a z.object({ … })', 'with the fields of a scenario'],
  scenarios: ['a plain object', 'with at least one scenario under its name'],
  setUp: ['a function', 'which makes the first state from a scenario'],
  events: ['a list', 'of what event({ … }) gives'],
  actions: ['a list', 'of what figureAction({ … }) and seatAction({ … }) give'],
  awaited: ['a function', 'which gives the seat that the game waits for'],
  stateSchema: 'a z.object({ … })',
  board: 'onSquares(), onHexes() or onTable()',
  name: 'a text',
  credit: 'a text',
  revision: 'a number',
  upgrades: 'a list',
  limits: 'a plain object',
  rolls: 'a plain object',
  dicePools: 'a list',
  decisions: 'a plain object',
  checkScenario: 'a function',
  carryOver: 'a function',
  seats: 'a function',
  teamOf: 'a function',
  withdraw: 'a function',
  begin: 'a function',
  afterAction: 'a function',
  proceed: 'a function',
  prompt: 'a function',
  checkActor: 'a function',
  score: 'a function',
  scoreLabel: 'a function',
  briefing: 'a function',
  resultText: 'a function',
  details: 'a function',
  costUnit: 'a function',
  nameOf: 'a function',
  hasSecret: 'a function',
  revealSecrets: 'a function',
  hiding: 'a plain object',
  summary: 'a function',
  looks: 'a function',
  markers: 'a function',
  viewSchema: 'a z.object({ … })',
  view: 'a function',
  restore: 'a function',
  invariants: 'a function',
  sight: 'a plain object',
  reach: 'a function',
  route: 'a function',
  attempts: 'a function',
  passive: 'a function',
  evaluate: 'a function',
  isQuiet: 'a function',
  rate: 'a function',
  optionCost: 'a number',
  wideSearch: 'true or false',
};

const DECLARED = {
  type: ['a text', "such as 'moved'"],
  description: ['a text', 'which says what it is, for the published schemas'],
  fields: ['a plain object', 'with a schema for each field, or {} if it has none'],
  secret: 'a list',
} as const;

export const ACTION_MEMBERS: Members<Omit<AnyActionRule, 'schema' | 'actor'>> = {
  ...DECLARED,
  type: ['a text', "such as 'move'"],
  resolve: ['a function', 'which rolls the dice and emits the events'],
  decisions: 'a list',
  able: 'a function',
  check: 'a function',
  options: 'a function',
  optionsAreLegal: 'true or false',
  form: 'a function',
  odds: 'a function',
  hint: 'a function',
};

export const EVENT_MEMBERS: Members<EventRule> = {
  ...DECLARED,
  text: ['a function', 'which words it in one line'],
  evolve: 'a function',
};

export const HIDING_MEMBERS: Members<Hiding> = {
  conceal: ['a function', 'which gives the state without what a viewer does not know'],
  audience: ['a function', "which gives 'EVERYBODY' or { seats } for each event"],
  applies: 'a function',
  actionAudience: 'a function',
  guess: 'a function',
};

/** The members that are unknown, missing or of the wrong kind. */
export function problemsOfMembers(
  written: Readonly<Record<string, unknown>>,
  members: Readonly<Record<string, Member>>,
): string[] {
  const unused = Object.keys(members).filter((name) => written[name] === undefined);
  const unknown = Object.keys(written)
    .filter((name) => !Object.hasOwn(members, name))
    .map((name) => `${name} is not a known member${suggestion(name, unused) || '. Remove it.'}`);
  const wrong = Object.entries(members).flatMap(([name, member]) => {
    const [kind, purpose] = typeof member === 'string' ? [member] : member;
    if (written[name] === undefined) return purpose ? `${name} is missing. Add ${kind}, ${purpose}.` : [];
    return KINDS[kind](written[name]) ? [] : `${name} must be ${kind}${purpose ? `, ${purpose}` : ''}.`;
  });
  return [...unknown, ...wrong];
}
