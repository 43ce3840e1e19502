import { clamp } from '../layout.js';
import type { Binding } from './bindings.js';
import type { KeyName } from './key-names.js';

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

/** A pair of arrow keys, and how the last line writes them. */
interface Arrows {
  readonly back: KeyName;
  readonly forward: KeyName;
  readonly label: string;
}

function moveAlong({ back, forward, label }: Arrows, movement: Movement): Binding {
  const { at, count, meaning, page = 10, wraps, notch, moveTo } = movement;
  const steps = new Map<KeyName, number>([
    [back, -1],
    [forward, 1],
    ['pageup', -page],
    ['pagedown', page],
    ['home', -count],
    ['end', count],
  ]);
  if (notch) {
    steps.set('wheelup', -notch);
    steps.set('wheeldown', notch);
  }
  return {
    keys: [...steps.keys()],
    help: [label, meaning],
    enabled: count > 1,
    run({ name }) {
      const target = at + (steps.get(name) ?? 0);
      const isArrow = name === back || name === forward;
      moveTo(wraps && isArrow ? (target + count) % count : clamp(target, 0, count - 1));
    },
  };
}

export function bindUpAndDown(movement: Movement): Binding {
  return moveAlong({ back: 'up', forward: 'down', label: '↑↓' }, { notch: 1, ...movement });
}

export function bindLeftAndRight(movement: Movement): Binding {
  return moveAlong({ back: 'left', forward: 'right', label: '←→' }, movement);
}

export const bindNextPerson = (people: number, run: () => void): Binding => ({
  keys: ['tab'],
  help: ['tab', 'next person'],
  enabled: people > 1,
  run,
});
