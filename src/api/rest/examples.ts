import { z } from 'zod';
import { fieldsOf, unwrap } from '../../kernel/problems';
import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { LocalGame } from '../../match/local-game';
import type { Json } from './components';

/** Stands for the id of something that the reader has to create first. */
export const SOME_ID = '00000000-0000-4000-8000-000000000000';

/** Who moves first may hang on the dice. */
const SEED = 'example';

/** The requests that "Try it out" sends. They are about a new game of the registry's first scenario. */
export class Examples {
  /** Inputs for the operations that `byField` alone would not do for. */
  private readonly byOperation: Readonly<Record<string, Json>>;
  private readonly byField: Json;

  constructor(registry: Registry) {
    const [scenario, document] = known([...registry.scenarios][0], 'scenario');
    const [ruleset, name] = scenario.split('/');
    const referee = registry.refereeOf(document.ruleset);
    const parsed = referee.ruleset.scenarioSchema.parse(document);
    const game = new LocalGame(referee, parsed, SEED, {}, { gameId: SOME_ID, at: 0 });
    const { seat, options } = game.legalActions();
    const action = options[0]?.action;
    const other = game.match.setup.seats.find((each) => each.seat !== seat)?.seat;
    const clock = { initialMs: 600_000, incrementMs: 5000 };
    const figure = game.match.state.figures[0]?.id;
    const place = { from: '1,1', to: '2,1' };
    const ids = { id: SOME_ID, gameId: SOME_ID, games: [SOME_ID] };
    const words = { name: 'ann', note: 'Agreed at the table.', url: 'https://example.org/hook' };
    const saved = { name: 'my-map' };
    this.byField = {
      ...ids,
      ...words,
      ...place,
      scenario,
      ruleset,
      seat,
      figure,
      action,
      record: game.export(),
    };
    this.byOperation = {
      ruleset: { id: ruleset },
      scenario: { name },
      scenarioSvg: { name },
      createGame: {
        input: {
          scenario,
          seats: [{ seat: other, bot: 'HEURISTIC' }],
          clock,
          diceMode: 'SEEDED',
          seed: SEED,
        },
      },
      simulate: { input: { scenario, seed: SEED, steps: [{ action }] } },
      submitAction: { expectedVersion: 0 },
      adjudicate: { outcome: 'DRAW' },
      addTime: { ms: 60_000 },
      rewind: { toVersion: 0 },
      saveScenario: saved,
      myScenario: saved,
      deleteScenario: saved,
      createTournament: { input: { name: 'Spring Open', format: 'SWISS', rounds: 4 } },
      enterTournament: { player: 'Ann' },
      addEntrants: { items: [{ player: 'Bob' }] },
      changeEntrant: { entrant: 'Ann', sitsOut: [3] },
      withdrawEntrant: { entrant: 'Ann' },
      reportResult: { outcome: 'WIN', winner: 'Ann' },
    };
  }

  /** An operation's inputs: all that it requires, and any that show its usual use. */
  of(operation: string, input: z.ZodRawShape): Json {
    return { ...this.required(input), ...this.byOperation[operation] };
  }

  private required(fields: z.ZodRawShape): Json {
    const needed = Object.entries(fields).filter(([, field]) => !z.safeParse(field, undefined).success);
    return Object.fromEntries(needed.map(([name, field]) => [name, this.valueOf(name, unwrap(field))]));
  }

  private valueOf(name: string, schema: z.core.$ZodType): unknown {
    if (name in this.byField && z.safeParse(schema, this.byField[name]).success) return this.byField[name];
    if (schema instanceof z.ZodObject) return this.required(fieldsOf(schema));
    if (schema instanceof z.ZodArray) return [this.valueOf(name, schema.element)];
    if (schema instanceof z.ZodEnum) return schema.options[0];
    return [1, true, SOME_ID].find((value) => z.safeParse(schema, value).success);
  }
}
