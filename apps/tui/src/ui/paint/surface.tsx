import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Canvas } from './canvas.js';

type Draw = (canvas: Canvas) => void;

const drawings = new WeakMap<DOMElement, Draw>();

/** An Ink box that is drawn on. Ink lays it out, and its children go on top. */
export function Surface({
  draw,
  children,
  ...layout
}: BoxProps & { readonly draw: Draw; readonly children?: ReactNode }): ReactNode {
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

/** Draws a laid-out tree of boxes. Each is clipped to its parent. */
export function drawTree(box: DOMElement, parent: Canvas): void {
  if (!box.yogaNode) return;
  const { left, top, width, height } = box.yogaNode.getComputedLayout();
  const canvas = parent.part(left, top, width, height);
  drawings.get(box)?.(canvas);
  for (const child of box.childNodes) if (child.nodeName !== '#text') drawTree(child, canvas);
}
