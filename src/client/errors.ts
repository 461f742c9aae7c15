import type { Problem, ProblemCode } from './answers';

/** The server answered, and turned the request down. */
export class ApiError extends Error implements Problem {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  readonly rule: Problem['rule'];
  readonly issues: Problem['issues'];
  readonly needed: Problem['needed'];
  readonly step: Problem['step'];
  readonly retryAfter: Problem['retryAfter'];

  constructor(
    problem: Problem,
    /** What the server's log calls the request. */
    readonly requestId: string | null = null,
  ) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.rule = problem.rule;
    this.issues = problem.issues;
    this.needed = problem.needed;
    this.step = problem.step;
    this.retryAfter = problem.retryAfter;
  }
}

/** No whole answer came, so the request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(url: string, cause: unknown) {
    // Not by `instanceof`: under a test runner, fetch's errors come from another realm.
    const root = valueOf(cause, 'cause') ?? cause;
    super(`No answer from ${url}: ${textOf(root, 'message') || textOf(root, 'code')}`, { cause: root });
  }
}

function valueOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : null;
}

function textOf(value: unknown, name: string): string {
  const field = valueOf(value, name);
  return typeof field === 'string' ? field : '';
}

function isProblem(body: unknown): body is Problem {
  return textOf(body, 'code') !== '' && textOf(body, 'detail') !== '';
}

/** Retry-After is either seconds or a date. */
function secondsToWait(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

/** For an answer that is not the API's own, such as a proxy's. */
export function unexpectedAnswer({ status, url }: Response): Problem {
  return {
    status,
    code: 'UNEXPECTED_ANSWER',
    detail: `The answer from ${url} (${status}) is not the API's.`,
  };
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const body: unknown = await response.json().catch(() => null);
  const { status, headers } = response;
  const problem = isProblem(body) ? body : unexpectedAnswer(response);
  const retryAfter = secondsToWait(headers.get('retry-after')) ?? problem.retryAfter;
  return new ApiError({ ...problem, status, retryAfter }, headers.get('x-request-id'));
}

/** Whether the same request may do better later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError
    ? [429, 502, 503, 504].includes(error.status)
    : error instanceof ConnectionError;
}

/** Whether the request is known not to have been carried out. A browser never says that a connection was refused. */
export function hadNoEffect(error: ApiError | ConnectionError): boolean {
  return error instanceof ApiError ? error.status === 429 : textOf(error.cause, 'code') === 'ECONNREFUSED';
}

const OVERTAKEN: readonly string[] = ['VERSION_CONFLICT', 'NOT_YOUR_TURN', 'GAME_PAUSED', 'GAME_FINISHED'];

/** Whether the game moved on while a bot thought, which is no fault of the bot's. */
export function isOvertaken(error: unknown): boolean {
  return error instanceof ApiError && OVERTAKEN.includes(error.code);
}
