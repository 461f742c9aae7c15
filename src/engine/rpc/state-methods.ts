import { z } from 'zod';
import { BOT_KINDS } from '../../bots';
import { Random, TableDice } from '../../kernel/dice';
import { positionSchema } from '../../kernel/schema';
import { resultSchema } from '../../kernel/state';
import { badField } from '../../match/failure';
import { uploadedView } from '../../match/uploaded-view';
import { drawBoard } from '../../picture';
import { GameState } from '../game-state';
import { method, type Method } from './protocol';
import { actionSchema, handleSchema, SCENARIO_FIELDS, seatSchema, seedSchema, type Session } from './session';

const MOST_ITERATIONS = 1_000_000;

const GETTERS = [
  'ruleset',
  'rulesRevision',
  'seats',
  'awaited',
  'awaiting',
  'prompt',
  'result',
  'briefing',
  'hasSecret',
] as const;

/** Each member of `GameState` under its own name, with the state's handle as the first parameter. */
export function stateMethods(session: Session): Record<string, Method> {
  const { registry, states, encodings } = session;
  const state = handleSchema;
  const seat = seatSchema.optional();
  const place = z.union([z.string(), positionSchema]);
  const facing = z.int().optional();
  const of = (handle: number): GameState => states.get(handle).game;
  const bySeat = (name: 'view' | 'legalActions' | 'forms' | 'ratedActions'): Method =>
    method({ state, seat }, (params) => of(params.state)[name](params.seat));
  const byAction = (name: 'check' | 'odds' | 'hint'): Method =>
    method({ state, action: actionSchema, seat }, (params) =>
      of(params.state)[name](params.action, params.seat),
    );
  const rolls = z.array(z.strictObject({ purpose: z.string(), faces: z.array(z.int()) })).optional();

  return {
    scenarios: method({}, () => [...registry.scenarios.keys()]),
    create: method({ ...SCENARIO_FIELDS, seed: seedSchema }, ({ scenario, options, seed }) =>
      session.hold((dice) => GameState.create(scenario, dice, options, registry), seed),
    ),
    from: method(
      {
        game: z.object({ state: z.looseObject({}), result: resultSchema.nullish() }),
        guess: seedSchema,
        seed: seedSchema,
      },
      ({ game: { state: shown, result }, guess, seed }) => {
        const game = { state: uploadedView(registry, shown, result ? 'LIMITS' : 'INVARIANTS'), result };
        return session.hold(() => GameState.from(game, guess, registry), seed);
      },
    ),
    // A copy of the dice too would let a search see the rolls to come.
    clone: method({ state, seed: seedSchema }, (params) => {
      const held = states.get(params.state);
      const seed = params.seed ?? new Random(`${held.seed}/${++held.clones}`).next();
      return session.hold(() => held.game.clone(), seed);
    }),
    free: method(
      { states: z.array(handleSchema).default([]), encodings: z.array(handleSchema).default([]) },
      (params) =>
        params.states.filter((each) => states.free(each)).length +
        params.encodings.filter((each) => encodings.free(each)).length,
    ),
    ...Object.fromEntries(
      GETTERS.map((name) => [name, method({ state }, (params) => of(params.state)[name])]),
    ),
    view: bySeat('view'),
    legalActions: bySeat('legalActions'),
    forms: bySeat('forms'),
    ratedActions: bySeat('ratedActions'),
    check: byAction('check'),
    odds: byAction('odds'),
    hint: byAction('hint'),
    apply: method({ state, action: actionSchema, seat, rolls }, (params) => {
      const held = states.get(params.state);
      held.listed = undefined;
      return held.game.apply(
        params.action,
        params.rolls ? new TableDice(params.rolls) : held.dice,
        params.seat,
      );
    }),
    describe: method({ state, event: z.looseObject({ type: z.string() }) }, (params) => {
      const game = of(params.state);
      try {
        return game.describe(params.event);
      } catch {
        throw badField('is not one that `apply` gave for this game', 'event');
      }
    }),
    teamOf: method({ state, seat: seatSchema }, (params) => of(params.state).teamOf(params.seat)),
    lineOfSight: method({ state, from: place, to: place, facing }, (params) =>
      of(params.state).lineOfSight(params.from, params.to, params.facing),
    ),
    visibility: method({ state, from: place, facing }, (params) =>
      of(params.state).visibility(params.from, params.facing),
    ),
    reach: method({ state, figure: z.string() }, (params) => of(params.state).reach(params.figure)),
    evaluate: method({ state, seat: seatSchema }, (params) => of(params.state).evaluate(params.seat)),
    chooseAction: method(
      {
        state,
        bot: z.enum(BOT_KINDS),
        seat,
        seed: seedSchema,
        iterations: z.int().min(1).max(MOST_ITERATIONS).optional(),
      },
      ({ state: handle, bot, ...settings }) => of(handle).chooseAction(bot, settings),
    ),
    picture: method({ state, seat }, (params) => drawBoard(of(params.state).view(params.seat))),
  };
}
