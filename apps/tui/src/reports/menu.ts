import type { Game } from '../core/contract/game.js';
import type { DailyServices } from '../core/learn/played-days.js';
import { findGameToContinue, hasPersonChosen } from '../core/records/history.js';
import type { SavedGame } from '../core/records/summary.js';
import { describeToday } from './daily-brief.js';
import { describeProgress } from './history.js';
import type { Row } from './rows.js';

export type MenuDestination =
  | { readonly place: 'continue'; readonly saved: SavedGame }
  | { readonly place: 'game'; readonly game: Game }
  | { readonly place: 'today' | 'learn' | 'history' | 'statistics' | 'settings' | 'quit' };

export type MenuRow = Row<MenuDestination>;

/** The main menu, with a row for each of these games. */
export function listMenuRows(services: DailyServices, games: readonly Game[], date: string): MenuRow[] {
  const rows: MenuRow[] = [];
  // A game that was only opened is not worth going back to. It stays in History.
  const saved = findGameToContinue(services.archive, hasPersonChosen);
  if (saved) {
    const status = [describeProgress(saved), saved.game.title];
    rows.push({ label: 'Continue', status, leadsTo: { place: 'continue', saved } });
  }
  for (const game of games) rows.push({ label: game.title, status: [game.blurb], leadsTo: { place: 'game', game } });
  rows.push(
    { label: 'Today', status: describeToday(services, date), leadsTo: { place: 'today' } },
    { label: 'Learn', status: ['Lessons, puzzles and the explorer'], leadsTo: { place: 'learn' } },
    { label: 'History', status: ['Past games, and how well you chose'], leadsTo: { place: 'history' } },
    { label: 'Statistics', status: ['Your level, and what to work on'], leadsTo: { place: 'statistics' } },
    { label: 'Settings', status: ['Name, coach, speed and display'], leadsTo: { place: 'settings' } },
    { label: 'Quit', status: ['Every game is saved as you play'], leadsTo: { place: 'quit' } },
  );
  return rows;
}
