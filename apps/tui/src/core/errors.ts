/** Something went wrong that the user can understand and perhaps mend. The message is a whole sentence. */
export class Failure extends Error {}

/** What the user asked for makes no sense. On the command line this exits 2. */
export class UsageError extends Failure {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Calls a library with values that the user gave. A `RangeError` is then the user's mistake, and becomes a `UsageError`. */
export function asUsage<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
