import type { BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { type Rich, wrap } from '../../text/rich.js';
import type { Align } from '../paint/canvas.js';
import { Surface } from '../paint/surface.js';

/** Lines of text, each cut to the width. */
export function Lines({
  lines,
  align,
  ...layout
}: BoxProps & { readonly lines: readonly Rich[]; readonly align?: Align }): ReactNode {
  return (
    <Surface
      height={lines.length}
      {...layout}
      draw={(canvas) => {
        for (const [y, line] of lines.entries()) canvas.line(y, line, align);
      }}
    />
  );
}

export function Paragraph({ text, ...layout }: BoxProps & { readonly text: Rich; readonly width: number }): ReactNode {
  return <Lines lines={wrap(text, layout.width)} {...layout} />;
}
