import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import type { Key } from '../input/keys.js';
import { CanvasBox } from './canvas-box.js';

/** A box on which a click stands for this key. */
export function Clickable({
  as: key,
  ...box
}: BoxProps & { readonly as: Key; readonly children: ReactNode }): ReactNode {
  return <CanvasBox {...box} draw={(canvas) => canvas.clickable(key)} />;
}
