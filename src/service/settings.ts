import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { isValidCIDR } from 'ipaddr.js';
import { z } from 'zod';
import { check } from '../kernel/problems';
import { namesIn } from '../plugins/find';

const KEYED_RATE_LIMIT = 60_000;

const flag = z.stringbool({ error: 'must be true or false' });

const count = z
  .string()
  .regex(/^\d{1,9}$/, 'must be a whole number')
  .transform(Number);

function urlOf(scheme: RegExp, example: string): z.ZodOptional<z.ZodString> {
  return z.string().regex(scheme, `must be a URL such as ${example}`).optional();
}

/** `*`, which is read as null, or items with commas between. */
function listOf(item: RegExp, example: string): z.ZodOptional<z.ZodType<string[] | null, string>> {
  return z
    .string()
    .transform((text) => (text === '*' ? null : itemsOf(text)))
    .refine(
      (items) => !items || items.every((each) => item.test(each)),
      `must be *, or ${example} with commas between`,
    )
    .optional();
}

function itemsOf(text: string): string[] {
  return text.split(',').map((item) => item.trim().toLowerCase().replace(/\/$/, ''));
}

function proxiesOf(text: string): number | string[] {
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const { data } = flag.safeParse(text);
  return data === undefined ? itemsOf(text) : Number(data);
}

function isNetwork(text: string): boolean {
  return isIP(text) !== 0 || (isValidCIDR(text) && isIP(text.replace(/\/[1-9]\d*$/, '')) !== 0);
}

const environmentSchema = z.object({
  PORT: z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) <= 65535, 'must be a number from 0 to 65535')
    .default('4000'),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be a host name or an address')
    .default('127.0.0.1'),
  DATABASE_URL: urlOf(/^postgres(ql)?:\/\//, 'postgres://user@host/database'),
  TURNKEEPER_DATA_DIR: z.string().default('.turnkeeper'),
  REDIS_URL: urlOf(/^rediss?:\/\/\S+$/, 'redis://host:6379').refine(
    (url) => !url || URL.canParse(url),
    'is not a URL',
  ),
  TURNKEEPER_REDIS_PREFIX: z.string().default('turnkeeper:'),
  TURNKEEPER_AUTH: z.enum(['open', 'keys']).optional(),
  TURNKEEPER_SIGN_UP: z.enum(['open', 'closed']).optional(),
  TURNKEEPER_QUOTA_GAMES: count.optional(),
  TURNKEEPER_QUOTA_CHALLENGES: count.default(50),
  TURNKEEPER_QUOTA_SCENARIOS: count.default(50),
  TURNKEEPER_RATE_LIMIT: z
    .string()
    .regex(/^(off|\d{1,9})$/, 'must be a number of requests a minute, or off')
    .optional(),
  TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: flag.optional(),
  TURNKEEPER_ALLOWED_HOSTS: listOf(
    /^([\w.-]+|\[[\da-f:.]+\])$/,
    'names without a port, such as example.org,',
  ),
  TURNKEEPER_CORS_ORIGINS: listOf(/^https?:\/\/[^\s/]+$/, 'origins such as https://example.org'),
  TURNKEEPER_TRUST_PROXY: z
    .string()
    .transform(proxiesOf)
    .refine(
      (proxies) => typeof proxies === 'number' || proxies.every(isNetwork),
      'must be a number of proxies, or networks such as 10.0.0.0/8 with commas between',
    )
    .default(0),
  TURNKEEPER_RULESETS: z.string().optional(),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
});

export const SETTING_NAMES: readonly string[] = Object.keys(environmentSchema.shape);

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Of a name or an address, which may be in brackets. */
export function isLoopback(host: string): boolean {
  if (/^(127\.0\.0\.1|([\w.-]+\.)?localhost)$/.test(host)) return true;
  const address = host.replace(/^\[(.*)\]$/, '$1');
  return isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 4 ? 'ipv4' : 'ipv6');
}

/** Throws one line that names the bad setting. It never quotes the value, which may hold a password. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  const parsed = check(environmentSchema, given);
  if (parsed.problems)
    throw new Error(parsed.problems.map(({ path, message }) => `${String(path[0])} ${message}`).join('; '));
  return settingsOf(parsed.value);
}

export type Settings = Readonly<ReturnType<typeof settingsOf>>;

function settingsOf(env: z.infer<typeof environmentSchema>) {
  const open = env.TURNKEEPER_AUTH ? env.TURNKEEPER_AUTH === 'open' : isLoopback(env.HOST);
  const rateLimit = Number(env.TURNKEEPER_RATE_LIMIT ?? (open ? 0 : KEYED_RATE_LIMIT));
  const { TURNKEEPER_ALLOWED_HOSTS: hosts = [], TURNKEEPER_CORS_ORIGINS: corsOrigins = open ? [] : null } =
    env;
  return {
    port: Number(env.PORT),
    host: env.HOST,
    databaseUrl: env.DATABASE_URL ?? null,
    dataDir: resolve(env.TURNKEEPER_DATA_DIR),
    redisUrl: env.REDIS_URL ?? null,
    redisPrefix: env.TURNKEEPER_REDIS_PREFIX,
    /** Whether anybody may create games. */
    open,
    /** Whether anybody may create an account. Null leaves that to the requests that the server is open to. */
    signUp: env.TURNKEEPER_SIGN_UP ? env.TURNKEEPER_SIGN_UP === 'open' : null,
    /** How many running games, open challenges and saved scenarios an account that signed up may have. */
    quotas: {
      games: env.TURNKEEPER_QUOTA_GAMES ?? (open ? 1000 : 100),
      challenges: env.TURNKEEPER_QUOTA_CHALLENGES,
      scenarios: env.TURNKEEPER_QUOTA_SCENARIOS,
    },
    /** Requests a minute for each credential, or null for no limit. */
    rateLimit: rateLimit > 0 ? rateLimit : null,
    webhooksAllowPrivate: env.TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE ?? open,
    /** Names that a request's `Host` may have beside loopback ones. Null for every name. */
    allowedHosts:
      open && hosts ? [...hosts, env.HOST.includes(':') ? `[${env.HOST}]` : env.HOST.toLowerCase()] : null,
    /** Origins whose pages may call it, beside its own and, if it is open, loopback ones. Null for every origin. */
    corsOrigins,
    /** How many proxies stand before it, or their networks. */
    trustProxy: env.TURNKEEPER_TRUST_PROXY,
    /** Packages, folders and files with more games. */
    rulesets: namesIn(env.TURNKEEPER_RULESETS),
    logLevel: env.LOG_LEVEL,
  };
}
