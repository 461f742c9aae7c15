// Made by `npm run generate`. Do not edit.

type FieldsByType = Readonly<Record<string, readonly string[]>>;

/** The root, and the types whose `id` is unique on the whole server, each with its fields that hold objects. */
export const ENTITIES: FieldsByType = {
  ApiKey: [],
  BuiltInScenario: [],
  Challenge: ['clock', 'seats'],
  Game: [
    'awaiting',
    'checkIn',
    'clock',
    'clocks',
    'dice',
    'forkOf',
    'legalActions',
    'lineOfSight',
    'log',
    'reach',
    'result',
    'seats',
    'state',
    'teams',
    'visibility',
  ],
  Query: [
    'challenge',
    'challenges',
    'game',
    'games',
    'keys',
    'legalActions',
    'lineOfSight',
    'log',
    'me',
    'myCursor',
    'myGames',
    'myScenario',
    'myScenarios',
    'myTurns',
    'previewAction',
    'ratings',
    'reach',
    'records',
    'ruleset',
    'rulesets',
    'simulate',
    'standings',
    'turn',
    'validateScenario',
    'verifyGame',
    'visibility',
    'webhook',
    'webhookDeliveries',
    'webhooks',
  ],
  Ruleset: ['actions', 'rules', 'scenarios'],
  SavedScenario: [],
  Webhook: [],
};

/** The fields that hold games as they are now. */
export const GAME_HOLDERS: FieldsByType = {
  CreatedGame: ['game'],
  GameConnection: ['nodes'],
  GameEdge: ['node'],
  Query: ['game'],
};

export const INTERFACES: readonly string[] = ['Action', 'Board', 'Event', 'Figure', 'State'];
