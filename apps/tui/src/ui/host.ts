import { createContext, type ReactNode, use } from 'react';
import type { Club } from '../match/club.js';
import type { Game } from '../match/game.js';
import type { Session } from '../match/session.js';
import type { SavedGame } from '../match/summary.js';
import type { Binding } from './input/bindings.js';
import type { Layout } from './layout.js';
import type { Table } from './table/table.js';

/** What the app opens on. With neither a game nor a review, the menu. */
export interface Opening {
  readonly session?: Session;
  readonly review?: SavedGame;
  readonly seat?: number;
}

export interface AppOptions {
  readonly club: Club;
  /** By game. */
  readonly tables: ReadonlyMap<string, Table | undefined>;
  readonly opening: Opening;
}

/** What outlives any one screen, and changes without a redraw. */
export interface Backstage {
  /** The keys of the screen in front. */
  bindings: readonly Binding[];
  /** The last game on the table, for the line that stays in the shell. */
  session: Session | undefined;
}

/** What every screen can reach. */
export interface Host {
  readonly club: Club;
  readonly layout: Layout;
  readonly backstage: Backstage;
  readonly warning: string | undefined;
  tableFor(game: Game): Table | undefined;
  open(screen: ReactNode): void;
  /** Opens a screen in place of the one in front. */
  replace(screen: ReactNode): void;
  back(): void;
  toMenu(): void;
  quit(): void;
  /** Draws again after the settings change. */
  refresh(): void;
}

export const HostContext = createContext<Host | undefined>(undefined);

/** False for a screen under another, and for all of them while the window is too small. Such a screen keeps its state and waits. */
export const ActiveContext = createContext(true);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A screen is outside the app.');
  return host;
}
