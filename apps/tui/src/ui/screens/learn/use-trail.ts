import { useState } from 'react';

/** One scenario along a line, with the roll or move in focus there. */
interface Stop {
  readonly scenario: unknown;
  readonly at: number | undefined;
  /** The move that others are set beside. */
  readonly pinned: number;
  /** The roll or move that led here. */
  readonly step: string;
}

export interface Trail extends Stop {
  readonly steps: readonly string[];
  update(changes: Partial<Pick<Stop, 'at' | 'pinned'>>): void;
  /** Starts a new line from an edited scenario. */
  restart(scenario: unknown): void;
  forward(at: number, step: string, scenario: unknown): void;
  back(): void;
}

const stopAt = (scenario: unknown, step = ''): Stop => ({ scenario, step, at: undefined, pinned: 0 });

/** The steps taken in the explorer. Stepping back finds the focus on the way that was taken. */
export function useTrail(start: unknown): Trail {
  const [stops, setStops] = useState([stopAt(start)]);
  const here = stops.at(-1) as Stop;
  return {
    ...here,
    steps: stops.slice(1).map(({ step }) => step),
    update: (changes) => setStops(stops.with(-1, { ...here, ...changes })),
    restart: (scenario) => setStops([stopAt(scenario)]),
    forward: (at, step, scenario) => setStops([...stops.with(-1, { ...here, at }), stopAt(scenario, step)]),
    back: () => setStops(stops.slice(0, Math.max(1, stops.length - 1))),
  };
}
