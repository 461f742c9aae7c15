import { z } from 'zod';
import { named } from '../../kernel/schema';
import { asId } from '../../match/identifiers';
import { closeAccount } from '../../service/accounts/close-account';
import { requireKey, type KeyCredential } from '../../service/accounts/credentials';
import { createKey, listKeys, revokeKey, revokeOtherKeys } from '../../service/accounts/own-keys';
import { createAccount } from '../../service/accounts/sign-up';
import { SCOPES } from '../../storage/entities';
import { accountSchema, idempotencyKeySchema, identifier, itemsOf, objectType } from '../fields';
import { operation, type Operation } from '../operation';

const nameSchema = z.string().describe("The account's name.");

const scopeSchema = named(
  'Scope',
  'What a key may do beyond reading: PLAY its seats and challenges, ORGANISE games and tournaments, or ADMIN.',
  z.enum(SCOPES),
);

export const meSchema = objectType('Me', "The caller's account.", {
  name: nameSchema,
  scopes: z.array(scopeSchema).describe("Those of the caller's key."),
});

export const createdAccountSchema = objectType('CreatedAccount', 'A new account.', {
  account: objectType('Account', 'An account.', { name: nameSchema }),
  key: z.string().describe('Its API key. Keep it: there is no password, and no way to get it back.'),
});

export const keySchema = objectType('ApiKey', "One of an account's keys.", {
  id: asId('Its id, which is no secret.', z.string()),
  account: nameSchema,
  scopes: z.array(scopeSchema).describe('What it may do.'),
  createdAt: z.string().describe('When it was made.'),
  revokedAt: z.string().nullable().describe('When it stopped working.'),
  key: z.string().optional().describe('The key itself. It is shown only when it is made.'),
});

const keyListSchema = itemsOf('ApiKeyList', "An account's keys, oldest first.", keySchema);

function meOf({ account, scopes }: KeyCredential): z.infer<typeof meSchema> {
  return { name: account, scopes };
}

const retryKeySchema = idempotencyKeySchema.describe(
  'For ten minutes, a repeat gets the same API key. So make it hard to guess, as a random UUID is.',
);

export const ACCOUNTS: readonly Operation[] = [
  operation({
    name: 'createAccount',
    description: 'Signs up. Unless sign-up is open, it needs an ADMIN key.',
    rest: { method: 'POST', path: '/v1/accounts', status: 201 },
    input: { name: accountSchema, idempotencyKey: retryKeySchema },
    points: 20_000,
    output: createdAccountSchema,
    async run(request, { name, idempotencyKey }) {
      const { key } = await createAccount(request, name, idempotencyKey);
      return { account: { name }, key };
    },
  }),
  operation({
    name: 'me',
    description: "Says whose the caller's key is, and what it may do.",
    rest: { method: 'GET', path: '/v1/me' },
    input: {},
    output: meSchema,
    run: ({ credential }) => meOf(requireKey(credential)),
  }),
  operation({
    name: 'closeAccount',
    description:
      "Closes the caller's account for good: revokes its keys, and removes its webhooks, challenges and scenarios.",
    rest: { method: 'DELETE', path: '/v1/me' },
    input: {},
    output: meSchema,
    run: async (request) => meOf(await closeAccount(request)),
  }),
  operation({
    name: 'createKey',
    description: "Makes another key for the caller's account.",
    rest: { method: 'POST', path: '/v1/me/keys', status: 201 },
    input: {
      scopes: z
        .array(scopeSchema)
        .min(1)
        .max(SCOPES.length)
        .optional()
        .describe("None beyond the caller's own, which are the default."),
      idempotencyKey: retryKeySchema,
    },
    points: 20_000,
    output: keySchema,
    run: (request, { scopes, idempotencyKey }) => createKey(request, scopes, idempotencyKey),
  }),
  operation({
    name: 'keys',
    description: "Lists the working keys of the caller's account.",
    rest: { method: 'GET', path: '/v1/me/keys' },
    input: {},
    output: keyListSchema,
    run: async (request) => ({ items: await listKeys(request) }),
  }),
  operation({
    name: 'revokeKey',
    description: "Revokes the caller's key, or another of its account's that has no scope beyond it.",
    rest: { method: 'DELETE', path: '/v1/me/keys/{id}' },
    input: { id: identifier("The key's id.") },
    output: keySchema,
    run: (request, { id }) => revokeKey(request, id),
  }),
  operation({
    name: 'revokeOtherKeys',
    description:
      "Revokes every key of the account but the caller's in one step, as after a leak, and lists them.",
    rest: { method: 'DELETE', path: '/v1/me/keys' },
    input: {},
    output: keyListSchema,
    run: async (request) => ({ items: await revokeOtherKeys(request) }),
  }),
];
