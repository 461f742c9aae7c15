import { offerKindSchema } from '../../match/entry';
import { negotiate } from '../../service/games/play';
import { gameIdSchema, idempotencyKeySchema, versionSchema } from '../fields';
import { operation, type Operation } from '../operation';
import { recordedSchema, SUBMISSION_FIELDS } from './playing';

const ADDRESS = { gameId: gameIdSchema, seat: SUBMISSION_FIELDS.seat, idempotencyKey: idempotencyKeySchema };

function answer(verb: 'accept' | 'decline', description: string): Operation {
  const type = `${verb}Offer` as const;
  return operation({
    name: type,
    description,
    rest: { method: 'POST', path: `/v1/games/{gameId}/offers/${verb}` },
    input: {
      ...ADDRESS,
      kind: offerKindSchema.optional().describe('Only if the open offer is of this kind.'),
      expectedVersion: versionSchema.optional().describe('Only if the offer was open at this version.'),
    },
    output: recordedSchema,
    run: (request, { kind, expectedVersion, ...address }) =>
      negotiate(request, address, (seat) => ({ type, seat, kind, expectedVersion })),
  });
}

export const OFFERS: readonly Operation[] = [
  operation({
    name: 'makeOffer',
    description:
      'Offers a draw, a take-back or an abort. Every other seat must accept it before the next move.',
    rest: { method: 'POST', path: '/v1/games/{gameId}/offers' },
    input: {
      ...ADDRESS,
      kind: offerKindSchema,
      toVersion: versionSchema
        .optional()
        .describe("The version that a TAKEBACK restores. By default, the one before the seat's last move."),
    },
    output: recordedSchema,
    run: (request, { kind, toVersion, ...address }) =>
      negotiate(request, address, (seat) => ({ type: 'makeOffer', seat, kind, toVersion })),
  }),
  answer('accept', 'Accepts the open offer. It takes effect once every other seat has.'),
  answer('decline', "Declines the open offer, or withdraws the seat's own."),
];
