import { type Context, createContext, use, useSyncExternalStore } from 'react';
import type { Game } from '../core/contract/game.js';
import type { Course } from '../core/learn/course.js';
import type { Services } from '../core/services.js';
import type { Settings, SettingsStore } from '../core/settings/settings.js';
import type { Board } from './board/board.js';
import type { Layout } from './layout.js';
import type { Terminal } from './terminal.js';

/** Reads a context that the app always provides. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error('A screen is outside the app.');
  return value;
}

export const ServicesContext = createContext<Services | undefined>(undefined);
export const useServices = (): Services => useProvided(ServicesContext);

/** The settings in force. The component is drawn again when they change. */
export function useSettings(store: SettingsStore): Settings {
  return useSyncExternalStore(store.subscribe, store.get);
}

export const TerminalContext = createContext<Terminal | undefined>(undefined);
export const useTerminal = (): Terminal => useProvided(TerminalContext);

export const LayoutContext = createContext<Layout | undefined>(undefined);
export const useLayout = (): Layout => useProvided(LayoutContext);

/** By game. A game with no board is played line by line. */
export const BoardsContext = createContext<ReadonlyMap<string, Board>>(new Map());
export const useBoard = ({ id }: Game): Board | undefined => use(BoardsContext).get(id);

export const CoursesContext = createContext<readonly Course[]>([]);
export const useCourses = (): readonly Course[] => use(CoursesContext);

/** The warning to show under the first line, if any. */
export const WarningContext = createContext<string | undefined>(undefined);

/** False for a screen under another, and for all of them while the window is too small. Such a screen keeps its state and waits. */
export const ActiveContext = createContext(true);

/** Offers text to the terminal's clipboard, and keeps it for the shell. */
export const CopyContext = createContext<(text: string) => void>(() => {});
