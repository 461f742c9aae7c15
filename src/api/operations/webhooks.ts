import { z } from 'zod';
import { EVENT_TYPES } from '../../service/events/kinds';
import {
  createWebhook,
  deleteWebhook,
  enableWebhook,
  findWebhook,
  listWebhooks,
  rotateWebhookSecret,
  webhookDeliveries,
} from '../../service/webhooks/webhooks';
import { named } from '../../kernel/schema';
import { asId } from '../../match/identifiers';
import {
  identifier,
  inputType,
  itemsOf,
  nextCursorSchema,
  objectType,
  PAGE_FIELDS,
  tagSchema,
} from '../fields';
import { operation, type Operation } from '../operation';

const id = identifier("The webhook's id.");

export const webhookSchema = objectType('Webhook', 'A URL that is told of an account’s events.', {
  id: asId('Its id.', z.string()),
  url: z.string().describe('Where its messages are posted.'),
  events: z.array(z.string()).describe('The kinds of message that it gets.'),
  tag: z.string().nullable().describe('It is told only of games with this tag.'),
  createdAt: z.string().describe('When it was created.'),
  disabledAt: z
    .string()
    .nullable()
    .describe('When its receiver answered 410. It gets no messages until it is enabled.'),
  oldSecretExpiresAt: z
    .string()
    .nullable()
    .describe('After a rotation, until when the secret before this one signs too.'),
  secret: z
    .string()
    .optional()
    .describe('The Standard Webhooks signing secret. It is shown only on creation and rotation.'),
});

export const webhookRequestSchema = inputType('CreateWebhook', 'A webhook to create.', {
  url: z.string().max(2000).describe('An http or https URL.'),
  events: z
    .array(z.enum(EVENT_TYPES))
    .min(1)
    .max(50)
    .default(['game.finished', 'turn.started'])
    .describe(`Any of: ${EVENT_TYPES.join(', ')}.`),
  tag: tagSchema.optional(),
});

const attemptSchema = objectType('DeliveryAttempt', 'One try at a delivery.', {
  at: z.string().describe('When.'),
  status: z.int().nullable().describe('The HTTP status, if there was an answer.'),
  error: z.string().nullable().describe('Null if it was delivered.'),
});

export const deliverySchema = objectType('Delivery', 'One message to one webhook.', {
  id: z.string().describe('Its `webhook-id` header, the same at every attempt.'),
  type: z.string().describe('Its kind.'),
  gameId: asId('The game whose log entry caused it. Empty if no entry did.', z.string()),
  version: z.int().describe("That entry's version, or -1."),
  status: named(
    'DeliveryStatus',
    'How a delivery stands. FAILED is final.',
    z.enum(['PENDING', 'DELIVERED', 'FAILED']),
  ),
  attempts: z.array(attemptSchema).describe('Oldest first.'),
  nextAttemptAt: z.string().nullable().describe('While it is pending.'),
});

export const WEBHOOKS: readonly Operation[] = [
  operation({
    name: 'createWebhook',
    description: "Creates a webhook for the caller's account.",
    rest: { method: 'POST', path: '/v1/webhooks', bodyIs: 'input', status: 201 },
    input: { input: webhookRequestSchema },
    output: webhookSchema,
    run: (request, { input }) => createWebhook(request, input),
  }),
  operation({
    name: 'webhooks',
    description: "Lists the webhooks of the caller's account.",
    rest: { method: 'GET', path: '/v1/webhooks' },
    input: {},
    output: itemsOf('WebhookList', "An account's webhooks.", webhookSchema),
    run: async (request) => ({ items: await listWebhooks(request) }),
  }),
  operation({
    name: 'webhook',
    description: 'Gives one of them.',
    rest: { method: 'GET', path: '/v1/webhooks/{id}' },
    input: { id },
    output: webhookSchema,
    run: (request, input) => findWebhook(request, input.id),
  }),
  operation({
    name: 'deleteWebhook',
    description: 'Deletes a webhook, with its deliveries.',
    rest: { method: 'DELETE', path: '/v1/webhooks/{id}' },
    input: { id },
    output: webhookSchema,
    run: (request, input) => deleteWebhook(request, input.id),
  }),
  operation({
    name: 'rotateWebhookSecret',
    description:
      'Gives a webhook a new signing secret. For 24 hours, messages are signed with the old one too.',
    rest: { method: 'POST', path: '/v1/webhooks/{id}/rotate-secret' },
    input: { id },
    output: webhookSchema,
    run: (request, input) => rotateWebhookSecret(request, input.id),
  }),
  operation({
    name: 'enableWebhook',
    description: 'Sends a webhook new messages again, after its receiver answered 410 or asked for a wait.',
    rest: { method: 'POST', path: '/v1/webhooks/{id}/enable' },
    input: { id },
    output: webhookSchema,
    run: (request, input) => enableWebhook(request, input.id),
  }),
  operation({
    name: 'webhookDeliveries',
    description: "Gives a webhook's deliveries of the last 30 days.",
    rest: { method: 'GET', path: '/v1/webhooks/{id}/deliveries' },
    input: { id, ...PAGE_FIELDS },
    output: objectType('DeliveryPage', 'A page of deliveries.', {
      items: z.array(deliverySchema).describe('Newest first.'),
      nextCursor: nextCursorSchema,
    }),
    run: (request, input) => webhookDeliveries(request, input.id, input.cursor, input.limit),
  }),
];
