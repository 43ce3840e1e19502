import { useState } from 'react';

/** One scenario on the way, with the roll or move in focus there. */
interface Stop {
  readonly scenario: unknown;
  /** The place of that roll or move. Undefined until one is chosen. */
  readonly at: number | undefined;
  /** The move that others are compared with. */
  readonly pinned: number;
  /** The roll or move that led here, in words. */
  readonly step: string;
}

/** The steps taken in the explorer, and the last stop of them. */
export interface Trail extends Stop {
  readonly steps: readonly string[];
  update(changes: Partial<Pick<Stop, 'at' | 'pinned'>>): void;
  /** Forgets the steps, and starts from an edited scenario. */
  restart(scenario: unknown): void;
  forward(at: number, step: string, scenario: unknown): void;
  /** The focus is then on the way that was taken. */
  back(): void;
}

const makeStop = (scenario: unknown, step = ''): Stop => ({ scenario, step, at: undefined, pinned: 0 });

export function useTrail(start: unknown): Trail {
  const [stops, setStops] = useState([makeStop(start)]);
  const earlier = stops.slice(0, -1);
  const here = stops.at(-1) as Stop;
  return {
    ...here,
    steps: stops.slice(1).map(({ step }) => step),
    update: (changes) => setStops([...earlier, { ...here, ...changes }]),
    restart: (scenario) => setStops([makeStop(scenario)]),
    forward: (at, step, scenario) => setStops([...earlier, { ...here, at }, makeStop(scenario, step)]),
    back() {
      if (earlier.length > 0) setStops(earlier);
    },
  };
}
