import { Box } from 'ink';
import { type ReactNode, use, useLayoutEffect } from 'react';
import { cut } from '../../text/cells.js';
import { richWidth, toned } from '../../text/rich.js';
import { ActiveContext, useHost } from '../host.js';
import { type Binding, keyLine, working } from '../input/bindings.js';
import type { Canvas } from '../paint/canvas.js';
import { Surface } from '../paint/surface.js';
import { type Help, HelpScreen } from '../screens/help.js';

export interface ScreenProps {
  readonly title: string;
  /** For the right of the first line: as many of these, from the first, as fit. */
  readonly captions?: readonly string[];
  readonly bindings: readonly Binding[];
  /** What `?` opens. */
  readonly help?: Help | undefined;
  /** Drawn over the middle of the screen. */
  readonly overlay?: ReactNode;
  readonly children?: ReactNode;
}

function drawHeader(canvas: Canvas, title: string, captions: readonly string[], isCompact: boolean): void {
  const name = [isCompact && title ? '' : toned('accent', 'BOXCARS  '), toned(isCompact ? 'accent' : 'strong', title)];
  const room = canvas.width - richWidth(name) - 2;
  const options = captions.map((_, dropped) => captions.slice(0, captions.length - dropped).join(' · '));
  canvas.line(0, name);
  canvas.line(
    0,
    toned('muted', options.find((option) => richWidth(option) <= room) ?? cut(captions[0] ?? '', room)),
    'right',
  );
}

/** The frame of every screen: its name on the first line, its keys on the last, and the stage between. */
export function Screen({ title, captions = [], bindings: own, help, overlay, children }: ScreenProps): ReactNode {
  const host = useHost();
  const isActive = use(ActiveContext);
  const { backstage, warning } = host;
  const { width, height, size, inset } = host.layout;

  const openHelp = (): void => {
    const keys = working(bindings).flatMap((binding) => (binding.help ? [binding.help] : []));
    host.open(<HelpScreen subject={title} text={help?.text ?? []} keys={help?.keys ?? keys} />);
  };

  const bindings: Binding[] = [
    ...own.filter(({ keys }) => !keys.includes('any') && !keys.includes('escape')),
    { keys: ['?'], help: ['?', 'help'], enabled: help !== undefined, run: openHelp },
    ...own.filter(({ keys }) => keys.includes('escape')),
    { keys: ['escape'], help: ['esc', 'back'], run: host.back },
    { keys: ['q'], help: ['q', 'quit'], minor: true, run: host.quit },
    ...own.filter(({ keys }) => keys.includes('any')),
  ];

  useLayoutEffect(() => {
    if (!isActive) return undefined;
    backstage.bindings = bindings;
    return () => {
      backstage.bindings = [];
    };
  });

  if (!isActive) return null;
  return (
    <Box width={width} height="100%" flexDirection="column">
      <Surface height={1} marginX={inset} draw={(canvas) => drawHeader(canvas, title, captions, size === 'compact')} />
      <Surface
        height={warning ? 1 : inset}
        marginX={inset}
        draw={(canvas) => canvas.line(0, toned('bad', warning ? `! ${warning}` : ''))}
      />
      <Box flexGrow={1} flexBasis={0} flexDirection="column" justifyContent="center">
        <Box height={height} flexShrink={1} flexDirection="column">
          {children}
          <Box position="absolute" width="100%" height="100%" alignItems="center" justifyContent="center">
            {overlay}
          </Box>
        </Box>
      </Box>
      <Surface
        height={1}
        marginX={inset}
        draw={(canvas) => canvas.line(0, keyLine(bindings, canvas.width, canvas.look.ascii))}
      />
    </Box>
  );
}
