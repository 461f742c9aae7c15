import { z } from 'zod';
import { named } from '../../kernel/schema';
import { requireKey } from '../../service/accounts/credentials';
import { createAccount } from '../../service/accounts/sign-up';
import { SCOPES } from '../../storage/entities';
import { accountSchema, idempotencyKeySchema } from '../fields';
import { operation, type Operation } from '../operation';

const nameSchema = z.string().describe("The account's name.");

const scopeSchema = named(
  'Scope',
  'What a key may do beyond reading: PLAY its seats and challenges, ORGANISE games and tournaments, or ADMIN.',
  z.enum(SCOPES),
);

export const meSchema = named(
  'Me',
  "The caller's account.",
  z.object({ name: nameSchema, scopes: z.array(scopeSchema).describe("Those of the caller's key.") }),
);

export const createdAccountSchema = named(
  'CreatedAccount',
  'A new account.',
  z.object({
    account: named('Account', 'An account.', z.object({ name: nameSchema })),
    key: z.string().describe('Its API key. Keep it: there is no password, and no way to get it back.'),
  }),
);

const retryKeySchema = idempotencyKeySchema.describe(
  'For ten minutes, a repeat gets the same API key. So make it hard to guess, as a random UUID is.',
);

export const ACCOUNTS: readonly Operation[] = [
  operation({
    name: 'createAccount',
    description: 'Signs up. Unless sign-up is open, it needs an ADMIN key.',
    rest: { method: 'POST', path: '/v1/accounts', status: 201 },
    graphql: 'mutation',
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
    graphql: 'query',
    input: {},
    output: meSchema,
    run({ credential }) {
      const { account, scopes } = requireKey(credential);
      return { name: account, scopes };
    },
  }),
];
