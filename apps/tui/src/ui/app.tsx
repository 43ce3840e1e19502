import { Box, type DOMElement, useApp, useInput, usePaste, useWindowSize } from 'ink';
import { type ReactNode, type RefObject, useLayoutEffect, useState } from 'react';
import { toned } from '../text/rich.js';
import { Paragraph } from './components/lines.js';
import { useRedraw } from './components/use-redraw.js';
import { ActiveContext, type AppOptions, type Backstage, type Host, HostContext, type Opening } from './host.js';
import { bindingFor } from './input/bindings.js';
import { type Key, keysIn } from './input/keys.js';
import { layoutFor, SMALLEST } from './layout.js';
import { MenuScreen } from './screens/menu.js';
import { PlayScreen } from './screens/play.js';
import { ReviewLoader } from './screens/review.js';

/** The terminal, as the app sees it. */
export interface Terminal {
  readonly root: RefObject<DOMElement | null>;
  readonly backstage: Backstage;
  /** Brings React up to date now, so that the next key meets the state that this one left. */
  flush(): void;
  stopUntilResumed(): Promise<void>;
  onWarning(show: (message: string) => void): void;
}

interface Layer {
  readonly id: number;
  readonly screen: ReactNode;
}

let layersMade = 0;
const layerOf = (screen: ReactNode): Layer => ({ id: layersMade++, screen });

function openingLayers({ session, review, seat }: Opening): Layer[] {
  const front = session ? <PlayScreen session={session} /> : review && <ReviewLoader saved={review} seat={seat} />;
  return [layerOf(<MenuScreen />), ...(front ? [layerOf(front)] : [])];
}

export function App({ options, terminal }: { readonly options: AppOptions; readonly terminal: Terminal }): ReactNode {
  const { exit, suspendTerminal } = useApp();
  const { columns, rows } = useWindowSize();
  const [layers, setLayers] = useState(() => openingLayers(options.opening));
  const [warning, setWarning] = useState<string>();
  const refresh = useRedraw();
  const fits = columns >= SMALLEST.columns && rows >= SMALLEST.rows;
  useLayoutEffect(() => terminal.onWarning(setWarning), [terminal]);

  function suspend(): void {
    // Ink refuses a second Ctrl+Z that arrives with the first, and one stop is all that was meant.
    if (process.platform !== 'win32') suspendTerminal(terminal.stopUntilResumed).catch(() => {});
  }

  function press(key: Key): void {
    if (key.name === 'ctrl+c' || (key.name === 'q' && !fits)) exit();
    else if (key.name === 'ctrl+z') suspend();
    else bindingFor(terminal.backstage.bindings, key)?.run(key);
    terminal.flush();
  }
  useInput((input, key) => keysIn(input, key).forEach(press));
  usePaste((text) => press({ name: 'paste', text }));

  function navigate(keep: number | undefined, screen?: ReactNode): void {
    const added = screen ? [layerOf(screen)] : [];
    setLayers((current) => [...current.slice(0, keep), ...added]);
    setWarning(undefined);
  }

  const host: Host = {
    club: options.club,
    layout: layoutFor(columns, rows),
    backstage: terminal.backstage,
    warning,
    tableFor: (game) => options.tables.get(game.id),
    open: (screen) => navigate(undefined, screen),
    replace: (screen) => navigate(-1, screen),
    back: () => navigate(-1),
    toMenu: () => navigate(1),
    quit: () => exit(),
    refresh,
  };

  // Out of the flow, the tree has no height, so Ink lays it out and leaves the writing to Display.
  return (
    <Box
      ref={terminal.root}
      position="absolute"
      width={columns}
      height={rows}
      flexDirection="column"
      alignItems="center"
    >
      <HostContext value={host}>
        {layers.map(({ id, screen }, depth) => (
          <ActiveContext key={id} value={fits && depth === layers.length - 1}>
            {screen}
          </ActiveContext>
        ))}
      </HostContext>
      {!fits && (
        <Paragraph
          width={columns - 1}
          text={[
            toned('strong', 'More room, please: '),
            `${SMALLEST.columns}×${SMALLEST.rows} at least. The game waits.`,
          ]}
        />
      )}
    </Box>
  );
}
