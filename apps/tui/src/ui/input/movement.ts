import { clamp } from '../layout.js';
import type { Binding } from './bindings.js';

interface Movement {
  readonly at: number;
  readonly count: number;
  readonly meaning: string;
  /** How far Page Up and Page Down go. */
  readonly page?: number;
  readonly wraps?: boolean;
  /** How far one notch of the mouse's wheel goes. Up and down it is 1, and sideways the wheel does nothing. */
  readonly notch?: number;
  moveTo(index: number): void;
}

function along(
  back: string,
  forward: string,
  label: string,
  { at, count, meaning, page = 10, wraps, notch, moveTo }: Movement,
): Binding {
  const steps: Readonly<Record<string, number>> = {
    [back]: -1,
    [forward]: 1,
    pageup: -page,
    pagedown: page,
    home: -count,
    end: count,
    ...(notch && { wheelup: -notch, wheeldown: notch }),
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

export const upAndDown = (movement: Movement): Binding => along('up', 'down', '↑↓', { notch: 1, ...movement });
export const leftAndRight = (movement: Movement): Binding => along('left', 'right', '←→', movement);

export const nextPerson = (people: number, run: () => void): Binding => ({
  keys: ['tab'],
  help: ['tab', 'next person'],
  enabled: people > 1,
  run,
});
