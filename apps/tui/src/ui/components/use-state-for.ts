import { useState } from 'react';

/** State that starts afresh whenever `key` changes, even back to what it was. */
export function useStateFor<Value>(key: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ readonly key: unknown; readonly value: Value | undefined }>();
  if (held && held.key !== key) hold(undefined);
  return [held?.key === key ? held?.value : undefined, (value) => hold({ key, value })];
}
