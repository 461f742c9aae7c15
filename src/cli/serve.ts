import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { rulesetsOption, type RulesetsFlag } from './rulesets-option';

const SETTINGS_HELP = `
Settings, from the environment:
  PORT                               4000
  HOST                               127.0.0.1
  DATABASE_URL                       Postgres. Unset: embedded, in TURNKEEPER_DATA_DIR
  TURNKEEPER_DATA_DIR                .turnkeeper
  REDIS_URL                          Redis. Unset: the in-process cache alone
  TURNKEEPER_REDIS_PREFIX            turnkeeper:
  TURNKEEPER_AUTH                    open or keys. Unset: open on loopback, keys elsewhere
  TURNKEEPER_SIGN_UP                 open or closed. Unset: open only on an open server
  TURNKEEPER_QUOTA_GAMES             running games of an account that signed up. Unset: 1000 if open, else 100
  TURNKEEPER_QUOTA_CHALLENGES        its open challenges: 50
  TURNKEEPER_QUOTA_SCENARIOS         its saved scenarios: 50
  TURNKEEPER_RATE_LIMIT              requests a minute for each credential, or off
  TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE  true lets webhooks call private addresses
  TURNKEEPER_ALLOWED_HOSTS           *, or names beside loopback ones that an open server answers for
  TURNKEEPER_CORS_ORIGINS            *, or origins with commas between. Unset: loopback ones if open, else *
  TURNKEEPER_TRUST_PROXY             how many proxies stand before it, or their networks
  TURNKEEPER_RULESETS                more games, as for --rulesets
  LOG_LEVEL                          info`;

async function serve({ rulesets }: RulesetsFlag): Promise<void> {
  // Requests that wait for a commit often outlive one collection. V8 would take their objects for long-lived, and make
  // all later ones in its old space, from where each would keep its whole request alive.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Long polls leave garbage there too. With a heap limit of 2 GB or more, V8 lets it reach 300% of what is live; with less,
  // 100% at most.
  if (getHeapStatistics().heap_size_limit >= 2 ** 31) setFlagsFromString('--heap-growing-percent=150');
  const { settingsFrom } = await import('./settings.js');
  const settings = settingsFrom({ ...process.env, TURNKEEPER_RULESETS: rulesets });
  const { HeldPort } = await import('../api/held-port.js');
  const held = await HeldPort.open(settings);
  const { startServer } = await import('../api/server.js');
  const { collectDefaultMetrics } = await import('prom-client');
  const server = await startServer(settings, undefined, held);
  const { url, service } = server;
  service.workers.keepSpareThread();
  collectDefaultMetrics({ register: service.metrics.registry });

  const stop = (): void => {
    service.log.info('Shutting down.');
    server.close().catch((error: unknown) => {
      service.log.error({ err: error }, 'The shutdown failed.');
      process.exit(1);
    });
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);

  const auth = settings.open ? 'open' : 'keys';
  const database = settings.databaseUrl === null ? `embedded in ${settings.dataDir}` : 'Postgres';
  // Said whatever the log's level, and as JSON like the rest of it unless a person is looking.
  if (process.stdout.isTTY) {
    console.log(`\nTurnkeeper is at ${url}  (auth: ${auth}; database: ${database})`);
    console.log(`  Play      ${url}/\n  GraphiQL  ${url}/graphiql\n  REST      ${url}/docs\n`);
  } else {
    service.log.child({}, { level: 'info' }).info({ url, auth, database }, `Turnkeeper is at ${url}`);
  }
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('Migrate the database, and serve the API and the page until SIGINT or SIGTERM.')
    .addOption(rulesetsOption())
    .addHelpText('after', SETTINGS_HELP)
    .action(serve);
}
