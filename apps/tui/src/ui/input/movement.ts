import { clamp } from '../layout.js';
import type { Binding } from './bindings.js';

interface Movement {
  readonly at: number;
  readonly count: number;
  readonly meaning: string;
  /** How far Page Up and Page Down go. */
  readonly page?: number;
  readonly wraps?: boolean;
  moveTo(index: number): void;
}

function along(
  back: string,
  forward: string,
  label: string,
  { at, count, meaning, page = 10, wraps, moveTo }: Movement,
): Binding {
  const steps: Readonly<Record<string, number>> = {
    [back]: -1,
    [forward]: 1,
    pageup: -page,
    pagedown: page,
    home: -count,
    end: count,
  };
  return {
    keys: Object.keys(steps),
    help: [label, meaning],
    enabled: count > 1,
    run({ name }) {
      const target = at + (steps[name] ?? 0);
      moveTo(wraps && (name === back || name === forward) ? (target + count) % count : clamp(target, 0, count - 1));
    },
  };
}

export const upAndDown = (movement: Movement): Binding => along('up', 'down', '↑↓', movement);
export const leftAndRight = (movement: Movement): Binding => along('left', 'right', '←→', movement);
