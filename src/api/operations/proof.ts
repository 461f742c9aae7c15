import { z } from 'zod';
import { importGame } from '../../service/games/create';
import { ReadyJson } from '../../service/json/json-text';
import { deliver } from '../../service/games/queries';
import { task } from '../../service/workers/tasks';
import { exportGame, openGame } from '../../service/games/read';
import { named } from '../../kernel/schema';
import { documentSchema } from '../../match/setup';
import { verificationSchema } from '../../match/verify';
import { gameIdSchema, RECORD_BYTES } from '../fields';
import { operation, type Operation } from '../operation';
import { createdSchema, creationKeySchema } from './creating';

/** GraphQL carries it as JSON, since it must come back just as it went out. A worker thread checks its shape. */
export const recordSchema = named(
  'GameRecord',
  'A whole game as one self-contained document.',
  documentSchema(''),
);

export const PROOF: readonly Operation[] = [
  operation({
    name: 'exportGame',
    description:
      "Gives a game's record. That of a running game leaves out the seed and any choice that is still secret.",
    rest: { method: 'GET', path: '/v1/games/{gameId}/export' },
    input: { gameId: gameIdSchema },
    output: recordSchema,
    points: 5000,
    async run(request, { gameId }) {
      const record = await exportGame(request, await openGame(request, gameId));
      return record instanceof ReadyJson ? record : { ...record };
    },
  }),
  operation({
    name: 'verifyGame',
    description: 'Replays a record and derives its dice, and names the first version at which it departs.',
    rest: { method: 'POST', path: '/v1/verify', bodyIs: 'record', bodyLimit: RECORD_BYTES },
    graphql: 'query',
    input: { record: recordSchema },
    output: verificationSchema,
    points: 50_000,
    run: (call, { record }) => deliver(call, task('verify', record)),
  }),
  operation({
    name: 'importGame',
    description:
      'Stores a valid record as a new game: a finished one whole, and an unfinished one as its last position.',
    rest: {
      method: 'POST',
      path: '/v1/games/import',
      bodyIs: 'record',
      query: ['private'],
      bodyLimit: RECORD_BYTES,
      status: 201,
    },
    input: {
      record: recordSchema,
      private: z.boolean().default(false).describe('Whether strangers are told that it does not exist.'),
      idempotencyKey: creationKeySchema,
    },
    points: 50_000,
    output: createdSchema,
    run: (request, input) => importGame(request, input.record, input.private, input.idempotencyKey),
  }),
];
