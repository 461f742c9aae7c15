import { z } from 'zod';
import { previewAction, ready, resign, submitAction } from '../../service/games/play';
import { openGame } from '../../service/games/read';
import { awaitMyTurns } from '../../service/games/my-turns';
import { awaitTurn } from '../../service/games/wait';
import { simulate } from '../../service/games/simulate';
import { labelSchema } from '../../kernel/schema';
import { publishedResultSchema } from '../../kernel/state';
import { stateViewSchema } from '../../kernel/view';
import {
  actionSchema,
  awaitingSchema,
  eventSchema,
  gameSchema,
  hintSchema,
  legalActionsSchema,
  oddsSchema,
} from '../../match/published';
import {
  accountSchema,
  gameIdSchema,
  idempotencyKeySchema,
  inputType,
  limitSchema,
  objectType,
  problemSchema,
  rollsSchema,
  SCENARIO_FIELDS,
  seatFieldSchema,
  tagSchema,
  versionSchema,
  waitSchema,
} from '../fields';
import { documentSchema } from '../../match/setup';
import { operation, type Operation } from '../operation';

const MOST_STEPS = 1000;

/** What goes with an action, whether it comes as JSON or through its typed mutation. */
export const SUBMISSION_FIELDS = {
  expectedVersion: versionSchema
    .optional()
    .describe('Refuse the action unless the decision is still the one that was awaited at this version.'),
  idempotencyKey: idempotencyKeySchema,
  rolls: rollsSchema,
  seat: seatFieldSchema,
  wait: waitSchema.optional(),
};

/** So that a listed option can be sent back as it stands. */
const OPTION_FIELDS = {
  odds: z.unknown().optional().describe("An option's own. It is ignored."),
  hint: z.unknown().optional().describe("An option's own. It is ignored."),
};

export const RECORDED_FIELDS = {
  version: z.int().describe('The version of the new log entry.'),
  events: z.array(eventSchema).describe('What it caused.'),
  game: gameSchema,
};
export const recordedSchema = objectType(
  'Recorded',
  'A committed log entry, and the game after it.',
  RECORDED_FIELDS,
);

export const submittedSchema = objectType(
  'Submitted',
  'A committed action. With `wait`, the game and the legal actions are as of the end of the wait.',
  { ...RECORDED_FIELDS, legalActions: legalActionsSchema },
);

const turnSchema = objectType('Turn', 'A game, with options only if the caller may act.', {
  game: gameSchema,
  legalActions: legalActionsSchema,
});

export const previewSchema = objectType('Preview', 'What would come of submitting an action.', {
  legal: z.boolean().describe('Whether it would be accepted.'),
  refusal: problemSchema.nullable().describe('Why not.'),
  odds: oddsSchema.nullable().describe('Null if it is refused, or leaves nothing to chance.'),
  hint: hintSchema.nullable().describe('Null if it is refused.'),
});

export const simulationSchema = inputType(
  'Simulate',
  'Steps to try on a scenario, a state, or a version of a game.',
  {
    scenario: SCENARIO_FIELDS.scenario.optional(),
    options: SCENARIO_FIELDS.options,
    rolls: rollsSchema.describe(
      "With a scenario: what is rolled before the first decision, in place of the seed's dice.",
    ),
    gameId: gameIdSchema.optional().describe('A game to start from, in place of a scenario.'),
    state: documentSchema(
      'A position to start from: the `state` of a simulation or of a running game. Whatever it hides is guessed.',
    ).optional(),
    version: versionSchema
      .optional()
      .describe(
        "The version of that game, by default the latest. With a state: its version, on which a seed's dice depend.",
      ),
    seed: labelSchema.optional().describe('Makes the dice repeatable. Without it they are fresh each time.'),
    steps: z
      .array(
        inputType('Step', 'One action of a simulation.', {
          seat: labelSchema.optional().describe('By default, the first seat that is awaited.'),
          action: actionSchema,
          rolls: rollsSchema.describe("Its dice, in place of the seed's."),
        }),
      )
      .max(MOST_STEPS)
      .default([])
      .describe(`Up to ${MOST_STEPS}, in order.`),
  },
);

export const simulatedSchema = objectType('Simulation', 'Where some steps lead.', {
  state: stateViewSchema,
  events: z.array(eventSchema).describe('All that happened, in order.'),
  awaiting: z.array(awaitingSchema).describe('Empty if the game is over.'),
  legalActions: legalActionsSchema,
  result: publishedResultSchema.nullable(),
});

const { expectedVersion, rolls, seat } = SUBMISSION_FIELDS;

export const PLAYING: readonly Operation[] = [
  operation({
    name: 'submitAction',
    description: "Takes an action for the caller's seat, and answers once it is committed.",
    rest: {
      method: 'POST',
      path: '/v1/games/{gameId}/actions',
      query: ['wait'],
      listsOptions: true,
      omits: true,
    },
    input: { gameId: gameIdSchema, action: actionSchema, ...SUBMISSION_FIELDS, ...OPTION_FIELDS },
    output: submittedSchema,
    run: (request, submission) => submitAction(request, submission, request.extras),
  }),
  operation({
    name: 'previewAction',
    description: 'Judges a submission and gives its odds. It rolls nothing and stores nothing.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/actions/preview' },
    graphql: 'query',
    input: { gameId: gameIdSchema, action: actionSchema, expectedVersion, rolls, seat, ...OPTION_FIELDS },
    output: previewSchema,
    run: async (request, submission) =>
      previewAction(request, await openGame(request, submission.gameId), submission, request.extras),
  }),
  operation({
    name: 'turn',
    description:
      "Answers as soon as the caller's seat may act or the game is over, or after `wait` seconds with no options.",
    rest: { method: 'GET', path: '/v1/games/{gameId}/turn', listsOptions: true, omits: true },
    input: { gameId: gameIdSchema, wait: waitSchema.default(0), seat },
    output: turnSchema,
    run: (request, input) => awaitTurn(request, input.gameId, input.seat, input.wait, request.extras),
  }),
  operation({
    name: 'myTurns',
    description:
      "Lists each seat of the caller's account that may act, with its game, waiting for one if there is none.",
    rest: { method: 'GET', path: '/v1/me/turns', listsOptions: true, omits: true },
    input: {
      wait: waitSchema.default(0),
      owner: accountSchema.optional().describe('Only games that this account created.'),
      tag: tagSchema.optional(),
      limit: limitSchema(100, 500),
    },
    points: 20_000,
    output: objectType('TurnList', "An account's turns.", {
      items: z.array(turnSchema).describe("Each owner's games in rotation, the soonest deadline first."),
      hasMore: z.boolean().describe('Whether it has turns that did not fit in this list.'),
    }),
    run: (request, input) => awaitMyTurns(request, input, request.extras),
  }),
  operation({
    name: 'ready',
    description: "Checks the caller's seats in, in a game whose clock has `graceMs`. A repeat does nothing.",
    rest: { method: 'POST', path: '/v1/games/{gameId}/ready' },
    input: { gameId: gameIdSchema, seat },
    output: recordedSchema,
    run: ready,
  }),
  operation({
    name: 'resign',
    description:
      "Takes the caller's seat out of the game, at any time. The game ends if one seat or team is left.",
    rest: { method: 'POST', path: '/v1/games/{gameId}/resign' },
    input: { gameId: gameIdSchema, seat, idempotencyKey: idempotencyKeySchema },
    output: recordedSchema,
    run: resign,
  }),
  operation({
    name: 'simulate',
    description:
      "Plays steps on a scenario, a state or a game's version. It stores nothing, and never uses the game's dice.",
    rest: { method: 'POST', path: '/v1/simulate', bodyIs: 'input', listsOptions: true },
    graphql: 'query',
    input: { input: simulationSchema },
    points: 7000,
    output: simulatedSchema,
    run: (request, { input }) => simulate(request, input, request.extras),
  }),
];
