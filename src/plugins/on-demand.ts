import { createRequire } from 'node:module';
import type * as Jiti from 'jiti';
import type * as Pg from 'pg';
import type * as Redis from 'redis';

interface Packages {
  readonly jiti: typeof Jiti;
  readonly pg: typeof Pg;
  readonly redis: typeof Redis;
}

/** Loads a package that is slow to load, and that many starts never use. */
export const onDemand: <Name extends keyof Packages>(name: Name) => Packages[Name] =
  createRequire(__filename);
