import { z } from 'zod';
import { within } from '../kernel/invariants';
import { fieldsOf, problemIf, repeatedIds, type Problem } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import { refuse } from '../kernel/refusal';
import type { Awaited, Rule, Ruleset, Scenario } from '../kernel/ruleset';
import { known, labelSchema } from '../kernel/schema';
import { MOST_SEATS } from '../kernel/seats';
import type { Figure, State } from '../kernel/state';
import { leftTheBoard } from '../kernel/view';
import { capitalized } from '../kernel/words';
import { sidesOf, survivorsOf } from '../kit/figures';
import type { Board } from './boards';
import { defaultPlay } from './default-play';
import { DEFAULT_RULES, TURN } from './default-rules';
import { heldToSchema, stateAsView } from './default-view';
import type { Definition, Turn } from './definition';
import { objectNamer, strictly } from './schemas';
import type { AnyActionRule } from '../kernel/actions';

/** The whole ruleset. `refereeOf` is for the defaults that need the finished game to work anything out. */
export function withDefaults(definition: Definition, refereeOf: () => Referee): Ruleset {
  const { id, stateSchema, board, ...written } = definition;
  const name = definition.name ?? id.split('-').map(capitalized).join(' ');
  const withNames = objectNamer(id);
  const shown =
    stateSchema && board && !definition.view
      ? stateAsView({ ...definition, name }, stateSchema, board, withNames)
      : undefined;

  const thenAfterAction =
    (rule: AnyActionRule): AnyActionRule['resolve'] =>
    (play, actor, action) => {
      const seat = typeof actor === 'string' ? actor : seatPlaying(ruleset, play.state, actor);
      rule.resolve(play, actor, action);
      if (!play.state.result) definition.afterAction?.(play, seat);
    };

  const ruleset: Ruleset = {
    id,
    name,
    credit: '',
    revision: 1,
    rolls: {},
    decisions: { [TURN]: 'orderOfPlay' },
    seats: sidesOf,
    begin: () => undefined,
    proceed: () => undefined,
    prompt: (_state, seat) => `It is the turn of ${seat}.`,
    checkActor: defaultCheckActor,
    score: (state, seat) => survivorsOf(state, seat).length,
    scoreLabel: () => (definition.score ? 'Score' : 'Figures left'),
    briefing: () => defaultBriefing(ruleset),
    details: (_state, { status }) => (status === 'REMOVED' ? [leftTheBoard('Removed')] : []),
    invariants: () => ({}),
    ...defaultPlay(refereeOf, (a, b) => board?.distance(a, b) ?? Math.hypot(a.x - b.x, a.y - b.y)),
    ...Object.fromEntries(Object.entries<unknown>(written).filter(([, member]) => member !== undefined)),

    rules: rulesOf(definition),
    actions: definition.actions.map((rule) => ({
      ...rule,
      fields: withNames(rule.fields, rule.type),
      ...(definition.afterAction && { resolve: thenAfterAction(rule) }),
    })),
    events: definition.events.map((rule) => ({ ...rule, fields: withNames(rule.fields, rule.type) })),
    scenarioSchema: scenarioSchemaOf(definition),
    scenarios: Object.fromEntries(
      Object.entries(definition.scenarios).map(([key, document]) => [
        key,
        { ruleset: id, name: capitalized(key.replaceAll('-', ' ')), ...document },
      ]),
    ),
    checkScenario(scenario) {
      const own = definition.checkScenario?.(scenario) ?? [];
      if (own.length > 0 || !board) return own;
      return problemsOfOpening(ruleset, board, ruleset.setUp(scenario));
    },
    ...(stateSchema ? heldToSchema(definition, stateSchema) : { setUp: ownSetUp(definition) }),
    awaited(state) {
      const awaited = definition.awaited(state);
      return areSeveral(awaited) ? awaited.map(asDecision) : asDecision(awaited);
    },
    viewSchema: known(definition.viewSchema ?? shown?.viewSchema, 'viewSchema'),
    view: known(definition.view ?? shown?.view, 'view'),
    restore: known(definition.restore ?? shown?.restore, 'restore'),
    sight: known(definition.sight ?? board?.sight, 'sight'),
  };
  return ruleset;
}

/** The rule that is named for victory, if the game has one. */
function defaultBriefing({ name, rules }: Ruleset): string {
  const victory = Object.entries(rules).find(([id]) => /(^|\.)(victory|winning|win|goal)$/.test(id));
  return victory?.[1].text ?? `The rules of ${name} say who wins.`;
}

function seatPlaying(ruleset: Ruleset, state: State, figure: Figure): string {
  const awaited = [ruleset.awaited(state)].flat().find((each) => !ruleset.checkActor(state, figure, each));
  return awaited?.seat ?? figure.side;
}

function areSeveral(awaited: Turn | readonly Turn[]): awaited is readonly Turn[] {
  return Array.isArray(awaited);
}

function asDecision(turn: Turn | undefined): Awaited {
  if (typeof turn !== 'object') return { seat: String(turn), decision: TURN, figure: null };
  return isWhole(turn) ? turn : { ...turn, figure: null };
}

function isWhole(turn: Exclude<Turn, string>): turn is Awaited {
  return turn.figure !== undefined;
}

/** Without a `stateSchema`, `setUp` gives the whole state. */
function ownSetUp(definition: Definition): Ruleset['setUp'];
function ownSetUp(definition: Definition): Definition['setUp'] {
  return (scenario) => definition.setUp(scenario);
}

function problemsOfOpening(ruleset: Ruleset, board: Board, state: State): Problem[] {
  const { facingStep } = ruleset.sight;
  const seats = ruleset.seats(state).length;
  return [
    ...problemIf(!within(seats, 1, MOST_SEATS), `must be for 1 to ${MOST_SEATS} seats, and is for ${seats}`),
    ...repeatedIds(state.figures, 'figures'),
    ...state.figures.flatMap(({ facing }, index) =>
      problemIf(
        (facing ?? 0) % facingStep !== 0,
        `must be a multiple of ${facingStep} degrees`,
        'figures',
        index,
        'facing',
      ),
    ),
    ...board.problems(state),
  ];
}

const defaultCheckActor: Ruleset['checkActor'] = (_state, figure, awaited) => {
  if (figure.side !== awaited.seat)
    return refuse('orderOfPlay', () => `${figure.name} is not a figure of ${awaited.seat}.`);
  if (figure.status === 'REMOVED') return refuse('orderOfPlay', () => `${figure.name} is out of play.`);
  if (awaited.figure !== null && awaited.figure !== figure.id)
    return refuse('orderOfPlay', () => `The game waits for another figure than ${figure.name}.`);
  return null;
};

function rulesOf({ rules, decisions, checkActor, board }: Definition): Record<string, Rule> {
  const { orderOfPlay, lineOfSight } = DEFAULT_RULES;
  const own = Object.entries(rules).map(([id, rule]): [string, Rule] => [
    id,
    typeof rule === 'string' ? { source: 'SHEET', text: rule } : rule,
  ]);
  return {
    ...((!(decisions && checkActor) || Object.values(decisions).includes('orderOfPlay')) && { orderOfPlay }),
    ...(board && { lineOfSight }),
    ...Object.fromEntries(own),
  };
}

function scenarioSchemaOf(definition: Definition): z.ZodType<Scenario>;
function scenarioSchemaOf({ id, scenarioSchema }: Definition): z.ZodType {
  const fields = fieldsOf(scenarioSchema);
  if (!(scenarioSchema instanceof z.ZodObject) || (fields.ruleset && fields.name))
    return strictly(scenarioSchema);
  const ruleset = z.literal(id).describe('The game that it is for.');
  return strictly(
    scenarioSchema.safeExtend({ ruleset, ...(!fields.name && { name: labelSchema.describe('Its name.') }) }),
  );
}
