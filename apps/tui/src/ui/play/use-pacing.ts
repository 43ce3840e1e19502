import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { createActor } from 'xstate';
import { type Pacing, type PacingEvent, type PacingInput, pacing } from './pacing.js';

/** Runs the pacing of a game for as long as the component lives, paused while `isRunning` is false. */
export function usePacing(input: PacingInput, isRunning: boolean): readonly [Pacing, (event: PacingEvent) => void] {
  const [actor] = useState(() => createActor(pacing, { input }).start());
  const snapshot = useSyncExternalStore(
    useMemo(() => (changed) => actor.subscribe({ next: changed, error: changed }).unsubscribe, [actor]),
    () => actor.getSnapshot(),
  );
  useEffect(() => {
    if (isRunning) actor.send({ type: 'resume' });
    return () => actor.send({ type: 'pause' });
  }, [actor, isRunning]);
  // Such as scripted dice that ran out.
  if (snapshot.status === 'error') throw snapshot.error;
  return [snapshot.context, (event) => actor.send(event)];
}
