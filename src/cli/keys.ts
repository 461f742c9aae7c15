import { Command } from 'commander';
import type { KeyInfo, KeyOrder } from '../games/api-keys';

interface Flags {
  readonly json?: boolean;
}

async function carryOut(order: KeyOrder): Promise<KeyInfo[]> {
  const { readSettings } = await import('../games/settings.js');
  const { manageKeys } = await import('../games/store.js');
  return manageKeys(readSettings(process.env), order);
}

function table(keys: readonly KeyInfo[]): string {
  const width = Math.max('ACCOUNT'.length, ...keys.map(({ account }) => account.length));
  const heading = { id: 'ID', account: 'ACCOUNT', createdAt: 'CREATED', revokedAt: 'REVOKED' };
  return [heading, ...keys]
    .map(
      ({ id, account, createdAt, revokedAt }) =>
        `${id.padEnd(12)}  ${account.padEnd(width)}  ${createdAt.padEnd(24)}  ${revokedAt ?? '-'}`,
    )
    .join('\n');
}

export function keysCommand(): Command {
  const keys = new Command('keys')
    .description('Create, list and revoke API keys.')
    .addHelpText(
      'after',
      '\nIt uses DATABASE_URL or TURNKEEPER_DATA_DIR as the server does, and works while the server runs.',
    );
  const verb = (name: string, description: string): Command =>
    keys.command(name).description(description).option('--json', 'print JSON');

  verb('create', 'Create a key, and print it: the only time that it is shown.')
    .argument('<account>', 'a lower-kebab name, such as spring-open; an account is the keys that share one')
    .action(async (account: string, { json }: Flags) => {
      for (const made of await carryOut({ verb: 'create', account })) {
        console.log(json ? JSON.stringify(made) : made.key);
        if (!json)
          console.error(
            `That is key ${made.id} of ${made.account}. Only its hash is stored, so keep it now.`,
          );
      }
    });
  verb('list', 'List every key, by its id.').action(async ({ json }: Flags) => {
    const all = await carryOut({ verb: 'list' });
    console.log(json ? JSON.stringify(all) : table(all));
  });
  verb('revoke', 'Revoke a key, at once and on every instance.')
    .argument('<id>', 'its id in the list, or the key itself')
    .action(async (id: string, { json }: Flags) => {
      for (const gone of await carryOut({ verb: 'revoke', id })) {
        console.log(json ? JSON.stringify(gone) : `Key ${gone.id} of ${gone.account} is revoked.`);
      }
    });
  return keys;
}
