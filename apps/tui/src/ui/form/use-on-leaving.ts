import { useLayoutEffect, useRef } from 'react';

/** Calls the latest `leave` when the screen closes, whether by a button, by Esc or because the app quits. */
export function useOnLeaving(leave: () => void): void {
  const latest = useRef(leave);
  latest.current = leave;
  useLayoutEffect(() => () => latest.current(), []);
}
