import { QueryFailedError } from 'typeorm';
import { RulesetNotLoaded } from '../kernel/registry';
import { Failure } from '../match/failure';

const TROUBLES = {
  BUSY: 'The database is busy just now. Try again.',
  READ_ONLY: 'The database is read-only, so nothing can be stored just now.',
  DISK_FULL: "The database's disk is full, so nothing can be stored just now.",
  UNREACHABLE: 'The database cannot be reached just now.',
};
type Trouble = keyof typeof TROUBLES;

/** By SQLSTATE. */
const TROUBLE_OF_CODE: Readonly<Record<string, Trouble>> = {
  '25006': 'READ_ONLY',
  '53100': 'DISK_FULL',
  '53300': 'BUSY', // too many connections
  '40P01': 'BUSY', // deadlock
  '55P03': 'BUSY', // lock timeout
  '57014': 'BUSY', // statement timeout
};

/** A 503. `BUSY` is about one statement alone, which did not commit: the database is up, and others may get through. */
export class DatabaseUnavailable extends Failure {
  constructor(
    readonly trouble: Trouble,
    cause?: unknown,
  ) {
    super('UNAVAILABLE', TROUBLES[trouble], { retryAfter: 1 });
    this.cause = cause;
  }
}

export function isBusy(error: unknown): boolean {
  return error instanceof DatabaseUnavailable && error.trouble === 'BUSY';
}

function sqlStateOf(error: unknown): string {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  return cause instanceof Error && 'code' in cause ? String(cause.code) : '';
}

/** Whether Postgres refused a statement for what was in it. It then surely did not commit. */
export function isDataError(error: unknown): boolean {
  return /^(2[123]|42|54)/.test(sqlStateOf(error));
}

export function troubleOf(error: unknown): Trouble {
  return TROUBLE_OF_CODE[sqlStateOf(error)] ?? 'UNREACHABLE';
}

/** Refusals and our own mistakes pass as they are. Anything else is the database's trouble. */
export function explain(error: unknown): unknown {
  const isRefusal = error instanceof Failure || error instanceof RulesetNotLoaded;
  if (isRefusal || error instanceof TypeError || isDataError(error)) return error;
  return new DatabaseUnavailable(troubleOf(error), error);
}
