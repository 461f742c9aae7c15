import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { readSettings } from '../../src/service/settings';
import { manageKeys } from '../../src/service/store';
import { runCli } from '../support/processes';
import { newDataFolder, newEmbeddedStore } from '../support/stores';

const keys = (folder, command) => manageKeys(readSettings({ TURNKEEPER_DATA_DIR: folder }), command);
const accountsIn = async (folder) => (await keys(folder, { verb: 'list' })).map(({ account }) => account);

/** Only a file that has been touched is read again. */
const digests = new Map();

function contentsOf(folder) {
  return fs.readdirSync(folder, { recursive: true }).map((name) => {
    const path = join(folder, name);
    const stats = fs.statSync(path, { bigint: true });
    if (!stats.isFile()) return name;
    const key = `${path} ${stats.ino} ${stats.ctimeNs}`;
    if (!digests.has(key)) digests.set(key, createHash('md5').update(fs.readFileSync(path)).digest('hex'));
    return `${name} ${digests.get(key)}`;
  });
}

async function expectRefusal(folder, message) {
  const before = contentsOf(folder);
  await expect(accountsIn(folder)).rejects.toThrow(message);
  expect(contentsOf(folder)).toEqual(before);
}

let scratch;
beforeEach(() => (scratch = newDataFolder()));
afterEach(() => fs.rmSync(scratch, { recursive: true }));

function put(path) {
  fs.mkdirSync(dirname(join(scratch, path)), { recursive: true });
  fs.writeFileSync(join(scratch, path), 'Something.');
}

describe('a damaged database', () => {
  let store, folder, data;
  const lastIn = (path) =>
    `${path}/${fs
      .readdirSync(join(data, path))
      .filter((name) => /^\d+$/.test(name))
      .sort((a, b) => a - b)
      .at(-1)}`;

  async function without(path, check) {
    fs.renameSync(join(data, path), join(scratch, 'kept'));
    await check().finally(() => {
      fs.rmSync(join(data, path), { force: true });
      fs.renameSync(join(scratch, 'kept'), join(data, path));
    });
  }

  beforeAll(async () => {
    store = await newEmbeddedStore();
    folder = store.env.TURNKEEPER_DATA_DIR;
    data = join(folder, 'postgres');
    await keys(folder, { verb: 'create', account: 'ann' });
  });
  afterAll(() => store.drop());

  test.each([
    'PG_VERSION',
    'global/pg_control',
    'base',
    'base/5/1259',
    'pg_xact/0000',
    'pg_wal',
    'pg_notify',
  ])('that lacks %s stops the start, and is left as it is', (path) =>
    without(path, () =>
      expectRefusal(
        folder,
        new RegExp(`^TURNKEEPER_DATA_DIR .* damaged: ${path.split('/')[0]}.* restore a backup.*$`),
      ),
    ),
  );

  test.each(['base/5', 'pg_wal'])('that lacks the newest file of %s is told by name', (within) => {
    const path = lastIn(within);
    return without(path, () => expectRefusal(folder, `damaged: ${path}`));
  });

  test.each([
    ['PG_VERSION', '', 'PG_VERSION is empty'],
    ['global/pg_control', 'x', 'pg_control is cut short'],
    ['global/pg_control', 'x'.repeat(8192), 'which global/pg_control names, is missing'],
  ])('whose %s is overwritten is left as it is (%#)', (path, text, message) =>
    without(path, () => {
      fs.writeFileSync(join(data, path), text);
      return expectRefusal(folder, message);
    }),
  );

  test('that only Postgres can tell from a sound one stops the start too', () =>
    without('PG_VERSION', () => {
      fs.writeFileSync(join(data, 'PG_VERSION'), '9\n');
      return expectRefusal(folder, 'damaged: Postgres cannot start on it');
    }));

  test('of release 0.1.0, which has no list of its files, is refused for a missing table', () => {
    const path = lastIn('base/5');
    fs.rmSync(join(data, 'turnkeeper-files.txt'));
    return without(path, () => expect(accountsIn(folder)).rejects.toThrow(`damaged: ${path} is missing`));
  });

  test('under the name of an unfinished one is not swept away', async () => {
    fs.renameSync(data, `${data}.new`);
    await expectRefusal(folder, 'it holds "postgres.new"').finally(() => fs.renameSync(`${data}.new`, data));
  });

  test('opens with all that it held, once its files are back', async () => {
    expect(await accountsIn(folder)).toEqual(['ann']);
  });
});

test.each([
  ['thesis.txt', /it holds "thesis.txt". Put the database back, or name an empty folder.$/],
  ['postgres.old/PG_VERSION', 'it holds "postgres.old"'],
  ['postgres.new/thesis.txt', 'it holds "postgres.new"'],
  ['postgres/thesis.txt', 'PG_VERSION is missing'],
])('a folder that holds %s is never initialised', (path, message) => {
  put(path);
  return expectRefusal(scratch, message);
});

test('a first start makes a database, though the one before it was killed half way', async () => {
  for (const path of ['postgres.new/PG_VERSION', 'postgres.new/base/1/1259', 'lost+found/1']) put(path);
  fs.mkdirSync(join(scratch, 'postgres'));
  expect(await runCli(['keys', 'create', 'ann'], { TURNKEEPER_DATA_DIR: scratch })).toMatchObject({
    code: 0,
  });
  expect(await accountsIn(scratch)).toEqual(['ann']);
  expect(fs.readdirSync(scratch).sort()).toEqual(['lost+found', 'postgres']);
});
