import { z } from 'zod';
import type { Action } from '../kernel/actions';
import { modifierSchema, type Odds } from '../kernel/odds';
import type { PublishedEvent } from '../kernel/teller';
import { named, positionSchema, type Frozen } from '../kernel/schema';
import { publishedResultSchema } from '../kernel/state';
import { stateViewSchema } from '../kernel/view';
import { authorSchema, offerKindSchema, TERMS_FIELDS } from './entry';
import { asId } from './identifiers';
import { diceModeSchema, documentSchema, originSchema, seatSchema, timeControlSchema } from './setup';

// The shapes in which a game leaves the service.

export const actionSchema = named(
  'Action',
  'An action of any ruleset: its `type`, and its own fields.',
  documentSchema(''),
);

export const EVENT_FIELDS = {
  type: z.string().describe("The event's type."),
  ruleset: z
    .string()
    .optional()
    .describe('The ruleset whose own type it is. The types that every game has go without.'),
  text: z.string().describe('What happened, in one line for people.'),
};
export const eventSchema = named('Event', 'Something that happened.', z.object(EVENT_FIELDS));

export const statusSchema = named('GameStatus', 'Whether a game is over.', z.enum(['ACTIVE', 'FINISHED']));

export const awaitingSchema = named(
  'Awaiting',
  'A decision that the game waits for.',
  z.object({
    seat: z.string().describe('The seat that must decide.'),
    decision: z.string().describe("Its kind, in the ruleset's own keywords."),
    figure: z.string().nullable().describe('The figure that it is about.'),
    prompt: z.string().describe('The decision as a sentence.'),
    deadline: z
      .string()
      .nullable()
      .describe('When the seat is out of time. Null while its clock is stopped.'),
  }),
);
export type Awaiting = Frozen<z.infer<typeof awaitingSchema>>;

const clockSchema = named(
  'Clock',
  "A seat's time, as of `runningSince` while it runs.",
  z.object({
    seat: z.string().describe('The seat.'),
    remainingMs: z.int().describe('Its bank or, where there is none, its time for one decision.'),
    runningSince: z.string().nullable().describe('Null while it is stopped.'),
  }),
);

const checkInSchema = named(
  'CheckIn',
  'The wait for the players, in a game with `graceMs`. No clock runs until it is over.',
  z.object({
    absent: z.array(z.string()).describe('The seats that have yet to check in.'),
    deadline: z.string().nullable().describe('When they lose by NO_SHOW. Null while the game is paused.'),
  }),
);

const offerSchema = named(
  'Offer',
  'An offer that is open. It lapses at the next move.',
  z.object({
    ...TERMS_FIELDS,
    seat: z.string().describe('The seat that made it.'),
    version: z.int().describe('The version at which it was made.'),
    awaiting: z.array(z.string()).describe('The seats that have yet to accept it.'),
  }),
);

export const diceSchema = named(
  'Dice',
  "A game's dice.",
  z.object({
    mode: diceModeSchema,
    commitment: z.string().max(64).nullable().describe("The seed's SHA-256. Null for SEEDED dice."),
    seed: z
      .string()
      .max(200)
      .nullable()
      .describe("Shown once the game is over. A SEEDED game's is shown to its owner alone."),
  }),
);

export const gameSchema = named(
  'Game',
  'A game at one version, as its reader may see it.',
  z.object({
    id: asId('Its id.', z.string()),
    ruleset: z.string().describe('Its ruleset.'),
    rulesRevision: z.int().describe('The revision of the rules that judges it now.'),
    scenarioName: z.string().describe("Its scenario's name."),
    briefing: z.string().describe('How each seat wins, in a sentence or two.'),
    version: z.int().describe('0 at creation, and one more for each log entry.'),
    status: statusSchema,
    owner: z.string().nullable().describe('The account that created it. A game from a challenge has none.'),
    origin: originSchema,
    continues: asId('The game before this one in a campaign.', z.string()).nullable(),
    forkOf: named(
      'ForkSource',
      'Where a fork was taken from.',
      z.object({
        gameId: asId('The game.', z.string()),
        version: z.int().describe('Its version.'),
      }),
    ).nullable(),
    private: z.boolean().describe('Whether strangers are told that it does not exist.'),
    rated: z.boolean().describe('Whether it counts for ratings.'),
    tournamentId: asId('The tournament that it is a table of.', z.string()).nullable(),
    paused: z.boolean().describe('Whether its owner has paused it.'),
    clock: timeControlSchema.nullable(),
    clocks: z.array(clockSchema).describe('Empty without a time control.'),
    checkIn: checkInSchema.nullable(),
    recordHash: z.string().nullable().describe('Once it is over, the digest of its whole log.'),
    seats: z.array(seatSchema).describe('Its seats.'),
    teams: z
      .array(
        named(
          'Team',
          'Seats that win together.',
          z.object({
            team: z.string().describe('Its id.'),
            seats: z.array(z.string()).describe('Its seats.'),
          }),
        ),
      )
      .describe('Empty where each seat plays alone.'),
    yourSeats: z.array(z.string()).describe("The seats that the reader's credential may play."),
    awaiting: z.array(awaitingSchema).describe('One for each seat that must decide. Empty once it is over.'),
    result: publishedResultSchema.nullable(),
    offers: z.array(offerSchema).describe('The open offer, if there is one.'),
    offerKinds: z.array(offerKindSchema).describe('The kinds of offer that this game takes.'),
    dice: diceSchema,
    tags: z.array(z.string()).describe('Its tags.'),
    updatedAt: z.string().describe('The time of its last log entry.'),
    finishedAt: z.string().nullable().describe('When it ended. A later adjudication does not move this.'),
    state: stateViewSchema,
  }),
);
export type Game = Frozen<z.infer<typeof gameSchema>>;

export const entrySchema = named(
  'LogEntry',
  'One version of a game.',
  z.object({
    version: z.int().describe('The version that it made.'),
    at: z.string().describe('When.'),
    by: authorSchema,
    seat: z.string().nullable().describe('The seat that acted, or that the clock acted for.'),
    action: named('LoggedAction', 'An action, as the log shows it.', documentSchema(''))
      .nullable()
      .describe(
        'The action. Null where it is hidden from the reader, and a secret field is null to all but its own seat.',
      ),
    events: z.array(eventSchema).describe('What it caused, in order.'),
  }),
);
export interface LogEntry extends Frozen<Omit<z.infer<typeof entrySchema>, 'action' | 'events'>> {
  readonly action: Action | null;
  readonly events: readonly PublishedEvent[];
}

const ODDS_FIELDS = {
  needed: z.int().nullable().describe('What the dice must show, with the modifiers counted in.'),
  modifiers: z.array(modifierSchema).describe('Each modifier, with its rule.'),
  outcomes: z
    .array(
      named(
        'Chance',
        'The unconditional chance of one outcome.',
        z.object({
          name: z
            .string()
            .describe("HIT, TARGET_REMOVED, FRIEND_HIT, SELF_HIT, SELF_REMOVED or one of the ruleset's own."),
          probability: z.number().describe('From 0 to 1.'),
        }),
      ),
    )
    .describe('They may overlap.'),
  expectedDamage: z.number().describe('The mean damage to the target.'),
  assumes: z
    .string()
    .optional()
    .describe('What these odds take for granted, where more than the dice decides.'),
};

export const oddsSchema = named(
  'Odds',
  'Exact odds, never sampled.',
  z.object({
    ...ODDS_FIELDS,
    byResponse: z
      .array(
        named(
          'ResponseOdds',
          'The odds under one choice of the other seat.',
          z.object({
            action: actionSchema,
            odds: named('SettledOdds', 'Odds that hang on the dice alone.', z.object(ODDS_FIELDS)),
          }),
        ),
      )
      .optional()
      .describe(
        "Where the odds hang on the other seat's choice. The other fields are those if it declines or, where it must choose, the mean of these.",
      ),
  }),
);

export const hintSchema = named(
  'Hint',
  'An action in words, for a client that knows no rules.',
  z.object({
    text: z.string().describe('A label for it.'),
    position: positionSchema.optional().describe('Where it leads or points, unless it names a target.'),
    cost: z
      .number()
      .optional()
      .describe('All that the acting figure pays for it. Absent in a game without costs.'),
    unit: z.string().optional().describe('The word that follows `cost`, such as "AP".'),
  }),
);

export const optionSchema = named(
  'Option',
  'A legal action, as a request body that is safe to send twice.',
  z.object({
    action: actionSchema,
    expectedVersion: z.int().describe('The version at which it is legal.'),
    seat: z.string().optional().describe('Given to an account that holds several seats of the game.'),
    odds: oddsSchema.nullish().describe('When asked for. Null for an action that leaves nothing to chance.'),
    hint: hintSchema.optional().describe('When asked for.'),
  }),
);
export interface Option extends Frozen<Omit<z.infer<typeof optionSchema>, 'action' | 'odds'>> {
  readonly action: Action;
  readonly odds?: Odds | null;
}

const walkStepSchema = named(
  'WalkStep',
  'One action of a route.',
  z.object({ action: actionSchema, to: positionSchema.describe('Where it leaves the figure.') }),
);

const walkSchema = named(
  'Walk',
  'The cheapest way to a cell that risks nothing or, if there is none, the cheapest of all.',
  z.object({
    steps: z
      .array(walkStepSchema)
      .describe('Submit them in order. What happens on the way may end the route.'),
    cost: z.number().describe('All that the figure pays for the steps.'),
    unit: hintSchema.shape.unit,
  }),
);

const refusalSchema = named(
  'Refusal',
  'Why something may not be done.',
  z.object({
    rule: z.string().describe("The id of one of the ruleset's `rules`."),
    detail: z.string().describe('The cause, for people.'),
  }),
);

export const adviceSchema = named(
  'Advice',
  'What the referee says of sending a figure to a place, or against another figure.',
  z.object({
    route: walkSchema.nullable(),
    refusals: z
      .array(refusalSchema)
      .describe('The reasons why the kinds of action that are not open there are not.'),
  }),
);

const formSchema = named(
  'Form',
  'The limits of the legal actions of one type that the list cannot hold. A preview settles any one of them.',
  z.object({
    type: z.string().describe("The action's type."),
    figure: z.string().nullable().describe('The figure that would act.'),
    schema: documentSchema('JSON Schema of the whole action.'),
  }),
);

export const legalActionsSchema = named(
  'LegalActions',
  'What one awaited seat may do.',
  z.object({
    version: z.int().describe('The version that they are legal at.'),
    seat: z
      .string()
      .nullable()
      .describe("The awaited seat. Of several, the reader's own. Null once the game is over."),
    exhaustive: z.boolean().describe('Whether `options` holds every legal action.'),
    options: z.array(optionSchema).describe('Each of them is legal.'),
    forms: z.array(formSchema).describe('The limits of the rest.'),
  }),
);
export interface LegalActions extends Frozen<Omit<z.infer<typeof legalActionsSchema>, 'options'>> {
  readonly options: readonly Option[];
}
