import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../../text/cells.js';
import type { Buttons } from '../input/buttons.js';
import { Clickable } from './clickable.js';
import { Toned } from './text.js';

/** A button, or a row of a list. */
export function Choice({ label, isFocused }: { readonly label: string; readonly isFocused: boolean }): ReactNode {
  return <Toned tone={isFocused ? 'chosen' : 'plain'}>{` ${isFocused ? '▸' : ' '} ${label} `}</Toned>;
}

/** How many lines a `ButtonRow` takes at this width. */
export function buttonLines({ labels }: Buttons, width: number): number {
  let [lines, room] = [0, 0];
  for (const label of labels) {
    if (widthOf(label) + 4 > room) [lines, room] = [lines + 1, width];
    room -= widthOf(label) + 5;
  }
  return lines;
}

/** Buttons side by side, on as many lines as they need. */
export function ButtonRow({ labels, focus }: Buttons): ReactNode {
  return (
    <Box flexWrap="wrap" columnGap={1} flexShrink={0}>
      {labels.map((label, index) => (
        <Clickable key={label} as={{ name: 'click:button', index }}>
          <Choice label={label} isFocused={index === focus} />
        </Clickable>
      ))}
    </Box>
  );
}
