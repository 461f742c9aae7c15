// The floor: a bare route that stores one row for each request, by group commit.
const fastify = require('fastify');
const { Pool } = require('pg');

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const queue = [];
let flushing = false;

async function flush() {
  while (queue.length > 0) {
    const batch = queue.splice(0);
    await pool.query('INSERT INTO floor (body) SELECT unnest($1::text[])', [batch.map(({ body }) => body)]);
    for (const { done } of batch) done({ stored: true });
  }
  flushing = false;
}

const app = fastify().post('/', (request) => {
  if (!flushing) setImmediate(flush);
  flushing = true;
  return new Promise((done) => queue.push({ body: JSON.stringify(request.body), done }));
});
pool
  .query('CREATE TABLE floor (id bigserial PRIMARY KEY, body text)')
  .then(() => app.listen({ port: Number(process.env.PORT) }));
