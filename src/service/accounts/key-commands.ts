import { z } from 'zod';
import { idSchema } from '../../kernel/schema';
import { parseOrFail } from '../../match/failure';
import { DEFAULT_SCOPES, type KeyInfo, type ApiKeyStore } from './api-keys';

/** What `turnkeeper keys` asks for. It is data, because it may be sent to the server that has the embedded database. */
const keyCommandSchema = z.discriminatedUnion('verb', [
  z.object({
    verb: z.literal('create'),
    account: idSchema,
    admin: z.boolean().optional(),
    signedUp: z.boolean().optional(),
  }),
  z.object({ verb: z.literal('list') }),
  z.object({ verb: z.literal('revoke'), id: z.string(), all: z.boolean().optional() }),
]);
export type KeyCommand = z.infer<typeof keyCommandSchema>;

/** Gives the keys that the command concerns. */
export async function runKeyCommand(keys: ApiKeyStore, input: unknown): Promise<KeyInfo[]> {
  const command = parseOrFail(keyCommandSchema, input);
  switch (command.verb) {
    case 'create':
      return [
        await keys.create(
          command.account,
          command.admin ? [...DEFAULT_SCOPES, 'ADMIN'] : DEFAULT_SCOPES,
          command.signedUp,
        ),
      ];
    case 'list':
      return keys.list();
    case 'revoke':
      return keys.revoke(command.id, command.all);
  }
}
