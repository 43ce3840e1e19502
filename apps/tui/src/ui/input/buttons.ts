import { widthOf } from '../../text/cells.js';
import { type Rich, toned } from '../../text/rich.js';
import type { Binding } from './bindings.js';
import { leftAndRight, upAndDown } from './movement.js';

export interface Button {
  readonly label: string;
  /** A key that presses it at once, and its meaning in the last line. */
  readonly shortcut?: readonly [key: string, meaning: string];
  press(): void;
}

/** Lines under the table, and the keys that go with them. */
export interface Controls {
  readonly lines: readonly Rich[];
  readonly bindings: readonly Binding[];
}

export function buttonFace(label: string, isFocused: boolean): Rich {
  return isFocused ? toned('chosen', ` ▸ ${label} `) : `   ${label} `;
}

export function pressing(buttons: readonly Button[], focus: number): Binding[] {
  return [
    { keys: ['enter'], help: ['enter', 'confirm'], run: () => buttons[focus]?.press() },
    ...buttons.flatMap(({ shortcut, press }) =>
      shortcut ? [{ keys: [shortcut[0]], help: shortcut, minor: true, run: press }] : [],
    ),
  ];
}

/** Buttons side by side, on as many lines as they need. */
export function buttonRow(
  buttons: readonly Button[],
  at: number,
  moveTo: (focus: number) => void,
  width: number,
): Controls {
  const lines: Rich[][] = [];
  let room = 0;
  for (const [index, { label }] of buttons.entries()) {
    if (widthOf(label) + 4 > room) [room] = [width, lines.push([])];
    lines.at(-1)?.push(buttonFace(label, index === at), ' ');
    room -= widthOf(label) + 5;
  }
  const movement = { at, count: buttons.length, meaning: 'choose', moveTo };
  return {
    lines,
    bindings: [leftAndRight(movement), { ...upAndDown(movement), help: undefined }, ...pressing(buttons, at)],
  };
}
