import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { check } from '../kernel/problems';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string | null;
  readonly dataDir: string;
  readonly redisUrl: string | null;
  readonly redisPrefix: string;
  /** Whether anybody may create games. */
  readonly open: boolean;
  /** Requests a minute for each credential, or null for no limit. */
  readonly rateLimit: number | null;
  readonly webhooksAllowPrivate: boolean;
  /** Null for every origin. */
  readonly corsOrigins: readonly string[] | null;
  readonly trustProxy: boolean;
  readonly logLevel: string;
}

const KEYED_RATE_LIMIT = 60_000;

const flag = z.stringbool({ error: 'must be true or false' });

function urlOf(scheme: RegExp, example: string): z.ZodOptional<z.ZodString> {
  return z.string().regex(scheme, `must be a URL such as ${example}`).optional();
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
  TURNKEEPER_RATE_LIMIT: z
    .string()
    .regex(/^(off|\d{1,9})$/, 'must be a number of requests a minute, or off')
    .optional(),
  TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE: flag.optional(),
  TURNKEEPER_CORS_ORIGINS: z
    .string()
    .regex(
      /^(\*|https?:\/\/[^\s,/]+(\s*,\s*https?:\/\/[^\s,/]+)*)$/,
      'must be *, or origins such as https://example.org with commas between',
    )
    .default('*'),
  TURNKEEPER_TRUST_PROXY: flag.default(false),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
});

export const SETTING_NAMES: readonly string[] = Object.keys(environmentSchema.shape);

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return (
    host === 'localhost' || (isIP(host) !== 0 && loopback.check(host, isIP(host) === 4 ? 'ipv4' : 'ipv6'))
  );
}

/** Throws one line that names the bad setting. It never quotes the value, which may hold a password. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  const parsed = check(environmentSchema, given);
  if (parsed.problems)
    throw new Error(parsed.problems.map(({ path, message }) => `${String(path[0])} ${message}`).join('; '));
  const env = parsed.value;
  const open = env.TURNKEEPER_AUTH ? env.TURNKEEPER_AUTH === 'open' : isLoopback(env.HOST);
  const rateLimit = Number(env.TURNKEEPER_RATE_LIMIT ?? (open ? 0 : KEYED_RATE_LIMIT));
  return {
    port: Number(env.PORT),
    host: env.HOST,
    databaseUrl: env.DATABASE_URL ?? null,
    dataDir: resolve(env.TURNKEEPER_DATA_DIR),
    redisUrl: env.REDIS_URL ?? null,
    redisPrefix: env.TURNKEEPER_REDIS_PREFIX,
    open,
    rateLimit: rateLimit > 0 ? rateLimit : null,
    webhooksAllowPrivate: env.TURNKEEPER_WEBHOOKS_ALLOW_PRIVATE ?? open,
    corsOrigins: env.TURNKEEPER_CORS_ORIGINS === '*' ? null : env.TURNKEEPER_CORS_ORIGINS.split(/\s*,\s*/),
    trustProxy: env.TURNKEEPER_TRUST_PROXY,
    logLevel: env.LOG_LEVEL,
  };
}
