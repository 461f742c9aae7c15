import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { Failure } from '../../records/failure';
import { failureFrom } from '../http';

/** Apollo formats an error without its request, so the id that it is to be logged under is noted beforehand. */
const requestIds = new WeakMap<Error, string>();

export function noteRequestId(errors: readonly GraphQLError[], requestId: string): void {
  for (const { originalError } of errors) if (originalError) requestIds.set(originalError, requestId);
}

/** Gives an error the fields that REST's problems have. One that no resolver threw is about the request itself. */
export function formatError(error: unknown, log: Logger): GraphQLFormattedError {
  if (!(error instanceof GraphQLError)) return formatted(failureFrom(error, log));
  const { originalError, locations, path } = error;
  // A variable's null can reach an argument that takes none only once the field runs.
  const inResolver =
    path !== undefined && originalError !== undefined && !/^Argument "\w+" /.test(error.message);
  const thrown = originalError instanceof Failure || inResolver;
  const requestId = originalError && requestIds.get(originalError);
  const failure = thrown
    ? failureFrom(originalError, requestId ? log.child({ requestId }) : log)
    : new Failure('BAD_REQUEST', error.message.slice(0, 1000));
  return { ...formatted(failure), ...(locations && { locations }), ...(path && { path }) };
}

function formatted({ body }: Failure): GraphQLFormattedError {
  return { message: body.detail, extensions: { ...body } };
}
