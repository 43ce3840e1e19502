import { useState } from 'react';

/** State that starts afresh, as undefined, whenever `key` changes, even back to what it was. */
export function useResettingState<Value>(key: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState<{ readonly key: unknown; readonly value: Value | undefined }>();
  const isStale = held !== undefined && held.key !== key;
  if (isStale) setHeld(undefined);
  const value = isStale ? undefined : held?.value;
  return [value, (next) => setHeld({ key, value: next })];
}
