import { Box } from 'ink';
import type { ReactNode } from 'react';
import { widthOf } from '../../text/cells.js';
import { useLayout } from '../context.js';
import type { Buttons } from '../input/buttons.js';
import { Clickable } from './clickable.js';
import { Plate } from './plate.js';
import { Toned } from './text.js';

const GAP = 1;

/** The columns that a `Choice` adds around its label. */
export const FOCUS_MARK_WIDTH = 4;

const padLabel = (label: string, isFocused: boolean): string => ` ${isFocused ? '▸' : ' '} ${label} `;

/** A button, or a row of a list. */
export function Choice({ label, isFocused }: { readonly label: string; readonly isFocused: boolean }): ReactNode {
  return <Toned tone={isFocused ? 'chosen' : 'plain'}>{padLabel(label, isFocused)}</Toned>;
}

/** How many lines a `ButtonRow` takes at this width. */
export function countButtonLines({ labels }: Buttons, width: number, rowHeight: number): number {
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
  return lines * rowHeight;
}

interface PushButtonProps {
  readonly label: string;
  readonly index: number;
  readonly isFocused: boolean;
  /** For a button that nothing else shows to be one. */
  readonly hasBrackets?: boolean;
}

/** One button. For a finger it is a plate, which grows to share the width with its neighbours. */
export function PushButton({ label, index, isFocused, hasBrackets }: PushButtonProps): ReactNode {
  const { rowHeight } = useLayout();
  const key = { name: 'click:button', index } as const;
  if (rowHeight > 1) {
    return <Plate as={key} label={label} isFocused={isFocused} width={widthOf(padLabel(label, false))} flexGrow={1} />;
  }
  return (
    <Clickable as={key}>
      {hasBrackets ? <Toned tone="strong">{`[ ${label} ]`}</Toned> : <Choice label={label} isFocused={isFocused} />}
    </Clickable>
  );
}

/** Buttons side by side, on as many lines as they need. */
export function ButtonRow({ labels, focus }: Buttons): ReactNode {
  // While the focus is elsewhere, the buttons need brackets to look like buttons.
  const hasBrackets = labels[focus] === undefined;
  return (
    <Box flexWrap="wrap" columnGap={GAP} flexShrink={0}>
      {labels.map((label, index) => (
        <PushButton key={label} label={label} index={index} isFocused={index === focus} hasBrackets={hasBrackets} />
      ))}
    </Box>
  );
}
