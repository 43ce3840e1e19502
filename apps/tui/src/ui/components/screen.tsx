import { Box } from 'ink';
import type { ReactNode } from 'react';
import { use } from 'react';
import { cut } from '../../text/cells.js';
import { richWidth, toned } from '../../text/rich.js';
import { ActiveContext, useLayout, useServices, useSettings, WarningContext } from '../context.js';
import type { Binding } from '../input/bindings.js';
import { keyLine, working } from '../input/bindings.js';
import { useBindings } from '../input/use-bindings.js';
import type { Help } from '../navigation.js';
import { useNavigation } from '../navigation.js';
import { Line, Lines, Toned } from './text.js';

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

function Header({ title, captions = [] }: Pick<ScreenProps, 'title' | 'captions'>): ReactNode {
  const { size, textWidth } = useLayout();
  const isCompact = size === 'compact';
  const name = [isCompact && title ? '' : toned('accent', 'BOXCARS  '), toned(isCompact ? 'accent' : 'strong', title)];
  const room = textWidth - richWidth(name) - 2;
  const options = captions.map((_, dropped) => captions.slice(0, captions.length - dropped).join(' · '));
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Line text={name} />
      <Toned tone="muted">{options.find((option) => richWidth(option) <= room) ?? cut(captions[0] ?? '', room)}</Toned>
    </Box>
  );
}

/** The frame of every screen: its name on the first line, its keys on the last, and the stage between. */
export function Screen({ title, captions, bindings: own, help, overlay, children }: ScreenProps): ReactNode {
  const { open, back, quit } = useNavigation();
  const { width, height, inset, textWidth } = useLayout();
  const { symbols } = useSettings(useServices().settings);
  const warning = use(WarningContext);

  function openHelp(): void {
    const keys = working(bindings).flatMap((binding) => (binding.help ? [binding.help] : []));
    open({ screen: 'help', subject: title, text: help?.text ?? [], keys: help?.keys ?? keys });
  }

  const bindings: Binding[] = [
    ...own.filter(({ keys }) => !keys.includes('any') && !keys.includes('escape')),
    { keys: ['?'], help: ['?', 'help'], enabled: help !== undefined, run: openHelp },
    ...own.filter(({ keys }) => keys.includes('escape')),
    { keys: ['escape'], help: ['esc', 'back'], run: back },
    { keys: ['q'], help: ['q', 'quit'], minor: true, run: quit },
    ...own.filter(({ keys }) => keys.includes('any')),
  ];
  useBindings(bindings);

  if (!use(ActiveContext)) return null;
  return (
    <Box width={width} height="100%" flexDirection="column">
      <Box height={1 + (warning ? 1 : inset)} marginX={inset} flexDirection="column" flexShrink={0}>
        <Header title={title} captions={captions} />
        {warning && <Toned tone="bad">{cut(`! ${warning}`, textWidth)}</Toned>}
      </Box>
      <Box flexGrow={1} flexBasis={0} flexDirection="column" justifyContent="center">
        <Box height={height} flexShrink={1} flexDirection="column">
          {children}
          <Box position="absolute" width="100%" height="100%" alignItems="center" justifyContent="center">
            {overlay}
          </Box>
        </Box>
      </Box>
      <Lines marginX={inset} lines={[keyLine(bindings, textWidth, symbols === 'ascii')]} />
    </Box>
  );
}
