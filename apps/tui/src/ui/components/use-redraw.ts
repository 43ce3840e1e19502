import { useReducer } from 'react';

/** A function that draws the component again, for when something outside React has changed. */
export function useRedraw(): () => void {
  return useReducer((count: number) => count + 1, 0)[1];
}
