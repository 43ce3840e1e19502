import { Box } from 'ink';
import { memo, type ReactNode, use } from 'react';
import { mostThatFit } from '../../text/cells.js';
import { richWidth, toned, wrap } from '../../text/rich.js';
import { ActiveContext, useLayout, useServices, useSettings, WarningContext } from '../context.js';
import { type Binding, hintsWidth, type KeyHint, keyHints, working } from '../input/bindings.js';
import { useBindings } from '../input/use-bindings.js';
import { type Help, useNavigation } from '../navigation.js';
import { CanvasBox } from './canvas-box.js';
import { Clickable } from './clickable.js';
import { Line, Lines, Toned } from './text.js';

export interface ScreenProps {
  readonly title: string;
  /** For the right of the first line: as many of these, from the first, as fit. */
  readonly captions?: readonly string[];
  readonly bindings: readonly Binding[];
  /** What `?` opens. */
  readonly help?: Help | undefined;
  /** Whether the stage starts right under the first line. */
  readonly takesGap?: boolean;
  /** Drawn over the stage. */
  readonly overlay?: ReactNode;
  readonly children?: ReactNode;
}

function Header({ title, captions = [] }: Pick<ScreenProps, 'title' | 'captions'>): ReactNode {
  const { inset, textWidth } = useLayout();
  // A narrow window has room for only one name.
  const namesApp = inset > 0 || title === '';
  const name = namesApp ? [toned('accent', 'BOXCARS  '), toned('strong', title)] : toned('accent', title);
  const shown = mostThatFit(captions, ' · ', textWidth - richWidth(name) - 2);
  return (
    <Box marginX={inset} justifyContent="space-between" flexShrink={0}>
      <Line text={name} />
      <Toned tone="muted">{shown}</Toned>
    </Box>
  );
}

interface KeyLineProps {
  readonly hints: readonly KeyHint[];
  readonly gap: number;
}

const KEY_GAP = { roomy: 3, tight: 2 };
const MOST_WARNING_LINES = 3;

// The hints are made afresh at every key, but seldom differ, so they are compared by what they hold.
const KeyLine = memo(
  function KeyLine({ hints, gap }: KeyLineProps): ReactNode {
    return (
      <Box columnGap={gap}>
        {hints.map(({ keys, meaning, key = { name: 'click' } }) => (
          <Clickable key={keys} as={key}>
            <Toned tone="accent">{keys}</Toned>
            <Toned tone="muted">{` ${meaning}`}</Toned>
          </Clickable>
        ))}
      </Box>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** As many whole sentences as fit a line, over the top of the stage. The shell gets the rest on the way out. */
function Warning({ message }: { readonly message: string }): ReactNode {
  const { inset, width, textWidth } = useLayout();
  const sentences = `! ${message}`.split(/(?<=\.) /);
  const [first = ''] = sentences;
  const text = mostThatFit(sentences, ' ', textWidth) || first;
  const lines = wrap(toned('bad', text), textWidth).slice(0, MOST_WARNING_LINES);
  return (
    <CanvasBox position="absolute" top={1} width={width} paddingX={inset} draw={(canvas) => canvas.fill()}>
      <Lines lines={lines} />
    </CanvasBox>
  );
}

/** The frame of every screen: its name on the first line, its keys on the last, and the stage between. */
export function Screen({ title, captions, bindings: own, help, takesGap, overlay, children }: ScreenProps): ReactNode {
  const { open, back, quit } = useNavigation();
  const { width, gap, inset, textWidth } = useLayout();
  const { symbols } = useSettings(useServices().settings);
  const warning = use(WarningContext);

  function openHelp(): void {
    const keys = working(bindings)
      .map((binding) => binding.help)
      .filter((listed) => listed !== undefined);
    open({ screen: 'help', subject: title, text: help?.text ?? [], keys: help?.keys ?? keys });
  }

  const ownEscape = own.filter(({ keys }) => keys.includes('escape'));
  const ownCatchAll = own.filter(({ keys }) => keys.includes('any'));
  const ownOthers = own.filter((binding) => !ownEscape.includes(binding) && !ownCatchAll.includes(binding));
  // In a field, q is a letter.
  const takesText = own.some(({ keys }) => keys.includes('text'));
  // This is the order of the last line. Where two bindings have one key, the first gets it.
  const bindings: Binding[] = [
    ...ownOthers,
    { keys: ['?'], help: ['?', 'help'], enabled: help !== undefined, run: openHelp },
    ...ownEscape,
    { keys: ['escape'], help: ['esc', 'back'], run: back },
    takesText ? { keys: ['ctrl+c'], help: ['^c', 'quit'], run: quit } : { keys: ['q'], help: ['q', 'quit'], run: quit },
    ...ownCatchAll,
  ];
  useBindings(bindings);

  const isActive = use(ActiveContext);
  if (!isActive) return null;
  const hints = keyHints(bindings, textWidth, symbols === 'ascii');
  const keyGap = hintsWidth(hints, KEY_GAP.roomy) <= textWidth ? KEY_GAP.roomy : KEY_GAP.tight;
  return (
    <Box width={width} height="100%" flexDirection="column">
      <Header title={title} captions={captions} />
      <Box flexGrow={1} flexBasis={0} paddingTop={takesGap ? 0 : gap} flexDirection="column">
        {children}
        {overlay && (
          <Box position="absolute" top={0} width="100%" height="100%">
            {overlay}
          </Box>
        )}
      </Box>
      <Box marginX={inset} flexShrink={0}>
        <KeyLine hints={hints} gap={keyGap} />
      </Box>
      {warning && <Warning message={warning} />}
    </Box>
  );
}
