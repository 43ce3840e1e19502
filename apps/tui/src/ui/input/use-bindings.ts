import { createContext, type RefObject, use, useLayoutEffect } from 'react';
import { ActiveContext } from '../context.js';
import type { Binding } from './bindings.js';

/** Holds the bindings of the screen in front. */
export const BindingsContext = createContext<RefObject<readonly Binding[]>>({ current: [] });

/** Gives the keyboard to these bindings while their screen is in front. */
export function useBindings(bindings: readonly Binding[]): void {
  const front = use(BindingsContext);
  const isActive = use(ActiveContext);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    front.current = bindings;
    return () => {
      front.current = [];
    };
  });
}
