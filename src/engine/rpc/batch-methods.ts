import { z } from 'zod';
import { BOT_KINDS } from '../../bots';
import { badField, failureOf, parseOrFail } from '../../match/failure';
import { requireSeat } from '../../match/judging';
import { readScenario } from '../../rulesets/read-scenario';
import { Encoding } from '../encoding/encoding';
import { observationsOf, type Observations } from '../encoding/observations';
import { JsonText, method, MOST_IN_BATCH, type Method } from './protocol';
import { actionSchema, handleSchema, SCENARIO_FIELDS, seatSchema, type Session } from './session';
import { observe, restart, rewardsOf, seatOfCaller, seenBy, step } from './step';

const OPEN_SLOTS = { byDefault: 512, most: 100_000 } as const;

/** Base64 needs no escapes, and `JSON.stringify` took a tenth of a step's time to look for them. */
function textOf({ numbers, planes, ...rest }: Observations, more: object = {}): JsonText {
  return new JsonText(
    `{"numbers":"${numbers}","planes":"${planes}",${JSON.stringify({ ...more, ...rest }).slice(1)}`,
  );
}

/** The methods that take many games at once, and those that give arrays for learning. */
export function batchMethods({ registry, states, encodings }: Session): Record<string, Method> {
  const encoding = handleSchema;
  const handles = z.array(handleSchema).max(MOST_IN_BATCH);
  const seat = seatSchema.optional();
  const position = z.object({
    seat: seatSchema,
    view: z.unknown(),
    decision: z.string(),
    figure: z.string().nullish(),
    actions: z.array(actionSchema),
  });

  return {
    step: method(
      {
        states: handles,
        actions: z.array(z.union([z.int(), z.null(), actionSchema])),
        bots: z.record(seatSchema, z.enum(BOT_KINDS)).default({}),
        encoding: encoding.optional(),
        restart: z.boolean().default(false),
      },
      (params) => {
        const games = params.states.map((handle) => states.get(handle));
        const bots = new Map(Object.entries(params.bots));
        if (params.encoding === undefined) {
          if (params.restart) throw badField('needs an encoding, whose scenario it plays', 'restart');
          step(games, params.actions, bots);
          return games.map(({ game }) => {
            const next = seatOfCaller(game, bots) ?? null;
            return { seat: next, legalActions: game.legalActions(next ?? undefined), result: game.result };
          });
        }
        const used = encodings.get(params.encoding);
        const results = step(games, params.actions, bots, used);
        const rewards = games.map(({ game }) => rewardsOf(game, used));
        if (params.restart) for (const held of games) restart(held, used, bots);
        return textOf(observe(games, used, bots), { results, rewards });
      },
    ),
    createEncoding: method(
      { ...SCENARIO_FIELDS, openSlots: z.int().min(0).max(OPEN_SLOTS.most).default(OPEN_SLOTS.byDefault) },
      ({ scenario, options, openSlots }) => {
        const read = readScenario(registry, scenario, options);
        if (read.problems) throw failureOf('INVALID_SCENARIO', read.problems);
        const made = new Encoding(registry.refereeOf(read.value.ruleset), read.value, openSlots);
        return { encoding: encodings.add(made), layout: made.layout };
      },
    ),
    observe: method({ encoding, states: handles, seat }, (params) => {
      const games = params.states.map((handle) => states.get(handle));
      return textOf(observe(games, encodings.get(params.encoding), new Map(), params.seat));
    }),
    options: method({ encoding, state: handleSchema, seat }, (params) => {
      const [{ game }, used] = [states.get(params.state), encodings.get(params.encoding)];
      const actor = params.seat ?? game.awaited?.seat;
      if (actor === undefined) return [];
      const seen = seenBy(game, actor, used);
      const indices = used.indicesOf(seen);
      return seen.actions.map((action, n) => {
        return { index: indices[n], action, hint: game.hint(action, actor), odds: game.odds(action, actor) };
      });
    }),
    encode: method({ encoding, positions: z.array(position).max(MOST_IN_BATCH) }, (params) => {
      const used = encodings.get(params.encoding);
      const { viewSchema, decisions } = used.referee.ruleset;
      const observations = observationsOf(
        used,
        params.positions,
        ({ seat: observer, decision, figure = null, ...given }, n) => {
          requireSeat(used.layout.seats, observer, 'positions', n, 'seat');
          parseOrFail(z.enum(Object.keys(decisions)), decision, 'positions', n, 'decision');
          const view = parseOrFail(viewSchema, given.view, 'positions', n, 'view');
          used.requireFit(view);
          return { seat: observer, view, awaited: { decision, figure }, actions: given.actions };
        },
      );
      return textOf(observations);
    }),
  };
}
