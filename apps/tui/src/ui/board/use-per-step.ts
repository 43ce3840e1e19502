import { useState } from 'react';

/** State that belongs to one step of a game, and starts afresh when `step` changes. */
export function usePerStep<Value>(step: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ readonly step: unknown; readonly value: Value | undefined }>();
  return [held?.step === step ? held?.value : undefined, (value) => hold({ step, value })];
}
