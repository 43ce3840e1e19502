import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Draw, drawings } from '../paint/tree.js';

interface CanvasBoxProps extends BoxProps {
  readonly draw: Draw;
  readonly children?: ReactNode;
}

/** An Ink box that is drawn on, for boards and charts. Ink lays it out, and its children go on top. */
export function CanvasBox({ draw, children, ...layout }: CanvasBoxProps): ReactNode {
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (box.current) drawings.set(box.current, draw);
  });
  return (
    <Box ref={box} flexShrink={0} {...layout}>
      {children}
    </Box>
  );
}
