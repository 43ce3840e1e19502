import { shareLine } from '../match/daily.js';
import type { GameRecord } from '../match/record.js';
import { Session } from '../match/session.js';
import { playAndPart } from '../plain/play.js';
import { gameJson } from '../reports/game.js';
import type { Opening } from '../ui/host.js';
import { loadInk } from '../ui/load-ink.js';
import type { Context } from './context.js';

/** Runs the full-screen app. Only this loads Ink. */
export async function openScreen(context: Context, opening: Opening): Promise<void> {
  const { club, entries, shell } = context;
  await loadInk();
  const { runApp } = await import('../ui/run.js');
  const tables = await Promise.all(entries.map(async ({ game, loadTable }) => [game.id, await loadTable?.()] as const));
  const held: string[] = [];
  try {
    const parting = await runApp({ club, tables: new Map(tables), opening }, (show) => {
      context.onWarning = (message) => {
        held.push(message);
        show(message);
      };
      for (const message of shell.warnings) show(message);
    });
    if (parting) shell.tell(parting);
  } finally {
    // The screen had room for a line or two. The shell keeps each warning whole.
    for (const message of held) shell.warn(message);
  }
}

export function hasScreen({ wantsScreen, entries }: Context, record: GameRecord): boolean {
  return wantsScreen && entries.some(({ game, loadTable }) => game.id === record.game && loadTable);
}

/** Plays a new or saved game, on the screen or in plain mode. */
export async function sitDown(context: Context, record: GameRecord): Promise<void> {
  const session = new Session(context.club, record);
  if (hasScreen(context, record)) return openScreen(context, { session });
  await playAndPart(session, context.shell, context.club.settings.get().coach);
  const saved = session.summary();
  context.shell.answer({ ...gameJson(saved), share: shareLine(saved) }, () => []);
}
