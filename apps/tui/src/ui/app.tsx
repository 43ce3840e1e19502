import { Box, Text, useApp, useWindowSize } from 'ink';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Game } from '../core/contract/game.js';
import type { Course } from '../core/learn/course.js';
import type { Services } from '../core/services.js';
import type { Board } from './board/board.js';
import {
  ActiveContext,
  BoardsContext,
  CopyContext,
  CoursesContext,
  LayoutContext,
  ServicesContext,
  useSettings,
  WarningContext,
} from './context.js';
import { type Binding, bindingFor } from './input/bindings.js';
import type { Key } from './input/keys.js';
import { BindingsContext } from './input/use-bindings.js';
import { useKeyboard } from './input/use-keyboard.js';
import { layoutFor, SMALLEST } from './layout.js';
import { type Navigation, NavigationContext, type Route } from './navigation.js';
import { MenuScreen } from './screens/menu.js';

/** All that is loaded after the menu is drawn. */
export interface Screens {
  readonly boards: ReadonlyMap<string, Board>;
  readonly courses: readonly Course[];
  screenFor(route: Route): ReactNode;
}

export interface AppProps {
  readonly services: Services;
  /** The games that have a board. */
  readonly games: readonly Game[];
  readonly screens: Screens | undefined;
  /** What opens above the menu. */
  readonly opening: Route | undefined;
  /** Brings React up to date now, so that the next key meets the state that this one left. */
  flush(): void;
  repaint(): void;
  keyAt(x: number, y: number): Key | undefined;
  stopUntilResumed(): Promise<void>;
  onWarning(show: (message: string | undefined) => void): void;
  onOpen(route: Route): void;
  copy(text: string): void;
}

interface Layer {
  readonly id: number;
  readonly route: Route;
}

const OTHER_LAYOUT = 'Arrows and Enter reach everything.';

const NOT_YET: Omit<Screens, 'screenFor'> = { boards: new Map(), courses: [] };

let layersMade = 0;
const layersOf = (route: Route | undefined): Layer[] => (route ? [{ id: layersMade++, route }] : []);

export function App({
  services,
  games,
  screens,
  opening,
  flush,
  repaint,
  keyAt,
  stopUntilResumed,
  onWarning,
  onOpen,
  copy,
}: AppProps): ReactNode {
  const { exit } = useApp();
  const { columns, rows } = useWindowSize();
  const [layers, setLayers] = useState(() => layersOf(opening));
  const [warning, setWarning] = useState<string>();
  const bindings = useRef<readonly Binding[]>([]);
  const fits = columns >= SMALLEST.columns && rows >= SMALLEST.rows;
  const layout = useMemo(() => layoutFor(columns, rows), [columns, rows]);
  useLayoutEffect(() => onWarning(setWarning), [onWarning]);
  const { mouse } = useSettings(services.settings);

  useKeyboard({
    hasMouse: mouse === 'on',
    keyAt,
    isReady: screens !== undefined,
    bindingFor: (key) => bindingFor(fits ? bindings.current : [{ keys: ['q'], run: () => exit() }], key),
    onUnbound({ name, text = '' }) {
      // On a Cyrillic layout, say, the H key sends another letter.
      if (name === 'character' && /^\p{L}$/u.test(text)) setWarning(OTHER_LAYOUT);
    },
    flush,
    repaint,
    stopUntilResumed,
  });

  const navigation = useMemo((): Navigation => {
    function navigate(keep: number | undefined, route?: Route): void {
      const added = layersOf(route);
      if (route) onOpen(route);
      setLayers((current) => [...current.slice(0, keep), ...added]);
      setWarning(undefined);
    }
    return {
      open: (route) => navigate(undefined, route),
      replace: (route) => navigate(-1, route),
      back: () => navigate(-1),
      toMenu: () => navigate(0),
      quit: () => exit(),
    };
  }, [exit, onOpen]);

  // Kept between keys, so that React passes over the screens that a key did not change.
  const stack = useMemo(
    () => [
      { id: -1, screen: <MenuScreen games={games} /> },
      ...layers.map(({ id, route }) => ({ id, screen: screens?.screenFor(route) })),
    ],
    [games, layers, screens],
  );

  return (
    <Box width={columns} height={rows} flexDirection="column" alignItems="center">
      <ServicesContext value={services}>
        <BoardsContext value={(screens ?? NOT_YET).boards}>
          <CoursesContext value={(screens ?? NOT_YET).courses}>
            <LayoutContext value={layout}>
              <NavigationContext value={navigation}>
                <BindingsContext value={bindings}>
                  <WarningContext value={warning}>
                    <CopyContext value={copy}>
                      {stack.map(({ id, screen }, depth) => (
                        <ActiveContext key={id} value={fits && depth === layers.length}>
                          {screen}
                        </ActiveContext>
                      ))}
                    </CopyContext>
                  </WarningContext>
                </BindingsContext>
              </NavigationContext>
            </LayoutContext>
          </CoursesContext>
        </BoardsContext>
      </ServicesContext>
      {!fits && (
        <Box width={columns - 2} flexShrink={0}>
          <Text>
            <Text bold>More room, please: </Text>
            {`${SMALLEST.columns}×${SMALLEST.rows} at least. The game waits, and q quits.`}
          </Text>
        </Box>
      )}
    </Box>
  );
}
