import { check, describeIssues, toIssue, type Issue, type Problem } from '../kernel/problems';
import type { z } from 'zod';

export const STATUS_OF_CODE = {
  BAD_REQUEST: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  NOT_YOUR_TURN: 409,
  VERSION_CONFLICT: 409,
  GAME_FINISHED: 409,
  GAME_UNFINISHED: 409,
  GAME_PAUSED: 409,
  SECRET_PENDING: 409,
  NO_OFFER: 409,
  OFFER_NOT_ALLOWED: 409,
  NAME_TAKEN: 409,
  CHALLENGE_CLOSED: 409,
  QUOTA_EXCEEDED: 409,
  ROUND_UNFINISHED: 409,
  ROUND_PLAYED: 409,
  TOO_FEW_ENTRANTS: 409,
  JUDGE_NEEDED: 409,
  TOURNAMENT_FINISHED: 409,
  CURSOR_EXPIRED: 410,
  TOO_LARGE: 413,
  ILLEGAL_ACTION: 422,
  INVALID_SCENARIO: 422,
  DICE_NEEDED: 422,
  IDEMPOTENCY_MISMATCH: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
  RULESET_NOT_LOADED: 503,
} as const;

export type FailureCode = keyof typeof STATUS_OF_CODE;

export interface Particulars {
  readonly rule?: string;
  readonly issues?: readonly Issue[];
  readonly needed?: {
    readonly purpose: string;
    readonly count: number;
    readonly sides: number;
    readonly text: string;
  };
  /** In a simulation, the index of the step that failed. */
  readonly step?: number;
  /** Seconds to wait before trying again. */
  readonly retryAfter?: number;
}

export interface FailureBody extends Particulars {
  readonly status: number;
  readonly code: FailureCode;
  readonly detail: string;
}

/** A request that is turned down. Its message is fit for the client to read. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
  }

  get body(): FailureBody {
    return { status: STATUS_OF_CODE[this.code], code: this.code, detail: this.message, ...this.particulars };
  }
}

export function failureOf(
  code: FailureCode,
  problems: readonly Problem[],
  ...prefix: PropertyKey[]
): Failure {
  const issues = problems.map(({ path, message }) => toIssue({ path: [...prefix, ...path], message }));
  return new Failure(code, describeIssues(issues), { issues });
}

export function badField(message: string, ...path: PropertyKey[]): Failure {
  return failureOf('BAD_REQUEST', [{ path, message }]);
}

/** The refusal of a request for a game, where that request is one field of a larger one. */
export function within(field: string, error: unknown): Error {
  if (!(error instanceof Failure)) return error instanceof Error ? error : new Error(String(error));
  const root = error.code === 'INVALID_SCENARIO' ? `${field}.scenario` : field;
  const issues = error.particulars.issues?.map(({ path, message }) => ({
    path: path ? `${root}.${path}` : root,
    message,
  }));
  return new Failure(error.code, `${field}: ${error.message}`, { ...error.particulars, issues });
}

export function parseOrFail<T>(schema: z.ZodType<T>, value: unknown, ...prefix: PropertyKey[]): T {
  const parsed = check(schema, value);
  if (parsed.problems) throw failureOf('BAD_REQUEST', parsed.problems, ...prefix);
  return parsed.value;
}

/** Whether the same request may well succeed if it is tried again. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Failure && error.code === 'UNAVAILABLE';
}

/** Runs a check of a stranger's data, and puts `lead` before the message of whatever it throws. */
export function explained<T>(lead: string, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    throw new Error(`${lead} ${cause instanceof Error ? cause.message : ''}`, { cause });
  }
}
