import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { useLayout } from '../context.js';
import type { Key } from '../input/keys.js';
import { CanvasBox } from './canvas-box.js';

interface ClickableProps extends BoxProps {
  readonly as: Key;
  readonly children: ReactNode;
}

/** A box on which a click stands for a key. */
export function Clickable({ as: key, ...box }: ClickableProps): ReactNode {
  return <CanvasBox {...box} draw={(canvas) => canvas.clickable(key)} />;
}

/** A row of a list: one line of text, in the middle of as much height as a finger needs. */
export function ClickableRow({ as: key, children }: ClickableProps): ReactNode {
  const { rowHeight } = useLayout();
  return (
    <Clickable as={key} height={rowHeight} paddingTop={Math.floor((rowHeight - 1) / 2)}>
      {children}
    </Clickable>
  );
}
