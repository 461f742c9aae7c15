import { Database } from '../../src/storage/database';

test('a database that fails as it is opened keeps no connection, which would hang its closing', async () => {
  let held = 0;
  const connection = { query: () => Promise.reject(new Error('It has gone silent.')), release: () => held-- };
  const backend = { shared: true, connect: async () => (held++, connection), close: async () => undefined };
  await expect(Database.open(backend)).rejects.toThrow('silent');
  expect(held).toBe(0);
});
