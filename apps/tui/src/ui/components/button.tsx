import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../../text/cells.js';
import type { Buttons } from '../input/buttons.js';
import { Clickable } from './clickable.js';
import { Toned } from './text.js';

const GAP = 1;

const padLabel = (label: string, isFocused: boolean): string => ` ${isFocused ? '▸' : ' '} ${label} `;

/** A button, or a row of a list. */
export function Choice({ label, isFocused }: { readonly label: string; readonly isFocused: boolean }): ReactNode {
  return <Toned tone={isFocused ? 'chosen' : 'plain'}>{padLabel(label, isFocused)}</Toned>;
}

/** How many lines a `ButtonRow` takes at this width. */
export function buttonLines({ labels }: Buttons, width: number): number {
  let lines = 0;
  let room = 0;
  for (const label of labels) {
    const buttonWidth = widthOf(padLabel(label, false));
    if (buttonWidth > room) {
      lines++;
      room = width;
    }
    room -= buttonWidth + GAP;
  }
  return lines;
}

/** Buttons side by side, on as many lines as they need. */
export function ButtonRow({ labels, focus }: Buttons): ReactNode {
  // While the focus is elsewhere, the buttons need brackets to look like buttons.
  const needsBrackets = labels[focus] === undefined;
  return (
    <Box flexWrap="wrap" columnGap={GAP} flexShrink={0}>
      {labels.map((label, index) => (
        <Clickable key={label} as={{ name: 'click:button', index }}>
          {needsBrackets ? (
            <Toned tone="strong">{`[ ${label} ]`}</Toned>
          ) : (
            <Choice label={label} isFocused={index === focus} />
          )}
        </Clickable>
      ))}
    </Box>
  );
}
