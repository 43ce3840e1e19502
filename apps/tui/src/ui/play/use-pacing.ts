import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { createActor } from 'xstate';
import { type Pacing, type PacingEvent, type PacingInput, pacing } from './pacing.js';

/** Runs the pacing of a game for as long as the component lives, paused while `isRunning` is false. */
export function usePacing(input: PacingInput, isRunning: boolean): readonly [Pacing, (event: PacingEvent) => void] {
  const [actor] = useState(() => createActor(pacing, { input }).start());
  const subscribe = useCallback(
    (onChange: () => void) => actor.subscribe({ next: onChange, error: onChange }).unsubscribe,
    [actor],
  );
  const snapshot = useSyncExternalStore(subscribe, () => actor.getSnapshot());
  useEffect(() => {
    if (isRunning) actor.send({ type: 'resume' });
    return () => actor.send({ type: 'pause' });
  }, [actor, isRunning]);
  // An error, such as scripted dice that ran out, ends the app with its message.
  if (snapshot.status === 'error') throw snapshot.error;
  return [snapshot.context, (event) => actor.send(event)];
}
