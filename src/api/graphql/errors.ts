import {
  GraphQLError,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { Failure } from '../../match/failure';
import { failureFrom } from '../http';

/** Of graphql-js's errors and of graphql-jit's, which are of another class. */
type Raised = Pick<GraphQLError, 'message' | 'originalError' | 'locations' | 'path'>;

/** Gives an error the fields that REST's problems have. One that no resolver threw is about the request itself. */
function formatError(error: Raised, log: Logger): GraphQLFormattedError {
  const { message, originalError, locations, path } = error;
  // A variable's null can reach an argument that takes none only once the field runs.
  const inResolver = path !== undefined && !/^Argument "\w+" /.test(message);
  const { body } =
    originalError instanceof Failure || inResolver
      ? failureFrom(originalError ?? new Error(message), log)
      : new Failure('BAD_REQUEST', message.slice(0, 1000));
  return {
    message: body.detail,
    extensions: { ...body },
    ...(locations && { locations }),
    ...(path && { path }),
  };
}

export function formatResult(
  { data, errors }: ExecutionResult,
  log: Logger,
  requestId: string,
): FormattedExecutionResult {
  return { errors: errors?.map((error) => formatError(error, log.child({ requestId }))), data };
}

/** For whatever was thrown, within GraphQL or outside it. */
export function formatThrown(error: unknown, log: Logger): GraphQLFormattedError {
  if (error instanceof GraphQLError) return formatError(error, log);
  const { body } = failureFrom(error, log);
  return { message: body.detail, extensions: { ...body } };
}
