import DataLoader from 'dataloader';

/** A timestamp as ISO 8601, so that both drivers give the same. */
export function isoText(column: string): string {
  return `to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** An entry's idempotency key, `scope:key`, as release 0.1.0 stored it if it was sent in quotes. */
export function quotedKey(key: string): string {
  return `regexp_replace(${key}, ':(.*)', ':"\\1"')`;
}

/** The first parameter, a JSON array, as rows with these columns. */
export function jsonRows(alias: string, columns: string): string {
  return `json_to_recordset($1::text::json) AS ${alias}(${columns})`;
}

/**
 * Joins the look-ups of one turn of the event loop into one statement. Nothing is remembered, and the statement starts
 * after its look-ups were asked for, so an answer is never older than its question.
 */
export function batched<Key, Value>(
  lookUp: (keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(lookUp, {
    cache: false,
    maxBatchSize: 1000,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (key) => loader.load(key);
}
