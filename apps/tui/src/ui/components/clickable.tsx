import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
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
