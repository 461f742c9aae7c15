import { Command } from 'commander';
import type { KeyInfo } from '../service/accounts/api-keys';
import type { KeyCommand } from '../service/accounts/key-commands';

interface Flags {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly admin?: boolean;
  readonly signedUp?: boolean;
}

async function run(command: KeyCommand): Promise<KeyInfo[]> {
  const { settingsFrom } = await import('./settings.js');
  const { manageKeys } = await import('../service/store.js');
  return manageKeys(settingsFrom(process.env), command);
}

function table(keys: readonly KeyInfo[]): string {
  const rows = [
    ['ID', 'ACCOUNT', 'SCOPES', 'CREATED', 'REVOKED'],
    ...keys.map((key) => [key.id, key.account, key.scopes.join(), key.createdAt, key.revokedAt ?? '-']),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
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
    .argument('<account>', 'a lower-kebab name, such as spring-open; the account is made with its first key')
    .option(
      '--admin',
      'add the ADMIN scope, which may adjudicate any game, create accounts and read /metrics',
    )
    .option('--signed-up', 'give the key to an account that signed up')
    .action(async (account: string, { json, admin, signedUp }: Flags) => {
      for (const made of await run({ verb: 'create', account, admin, signedUp })) {
        console.log(json ? JSON.stringify(made) : made.key);
        if (!json)
          console.error(
            `That is key ${made.id} of ${made.account}. Only its hash is stored, so keep it now.`,
          );
      }
    });
  verb('list', 'List every key, by its id.').action(async ({ json }: Flags) => {
    const all = await run({ verb: 'list' });
    console.log(json ? JSON.stringify(all) : table(all));
  });
  verb('revoke', 'Revoke a key, at once and on every instance.')
    .argument('<id>', 'its id in the list, or the key itself')
    .option('--all', 'revoke every key of its account, as after a leak')
    .action(async (id: string, { json, all }: Flags) => {
      for (const gone of await run({ verb: 'revoke', id, all })) {
        console.log(json ? JSON.stringify(gone) : `Key ${gone.id} of ${gone.account} is revoked.`);
      }
    });
  return keys;
}
