import { shareLine } from '../core/play/daily.js';
import { Session } from '../core/play/session.js';
import type { GameRecord } from '../core/records/record.js';
import { playPlainly } from '../plain/play.js';
import { exitLine, gameJson } from '../reports/game.js';
import type { Route } from '../ui/navigation.js';
import type { Context } from './context.js';

/** Runs the full-screen app, on the menu or on a screen above it. Only this loads Ink. */
export async function openScreen(context: Context, opening?: Route): Promise<void> {
  const { services, modules, shell } = context;
  await (await import('../ui/ink-internals.js')).loadInk();
  const { runApp } = await import('../ui/run.js');
  const boardLoaders = new Map(
    modules.flatMap(({ game, loadBoard }) => (loadBoard ? [[game.id, loadBoard] as const] : [])),
  );
  const held = new Set<string>();
  function onWarning(show: (message: string | undefined) => void): void {
    context.notices = {
      warn(message) {
        held.add(message);
        show(message);
      },
      withdraw(message) {
        held.delete(message);
        show(undefined);
      },
    };
    for (const message of shell.warnings) show(message);
  }
  try {
    const played = await runApp({ services, boardLoaders, opening, onWarning });
    for (const session of played) session.saveIfUnsaved();
    services.settings.saveIfUnsaved();
    const last = played.at(-1);
    const line = last && !last.wasDeleted() && exitLine(last);
    if (line) shell.tell(line);
  } finally {
    // The screen had room for a line or two. The shell keeps each warning whole.
    for (const message of held) shell.warn(message);
  }
}

export function hasScreen({ wantsScreen, modules }: Context, record: GameRecord): boolean {
  return wantsScreen && modules.some(({ game, loadBoard }) => game.id === record.game && loadBoard);
}

/** Plays a new or saved game, on the screen or in plain mode. */
export async function startGame(context: Context, record: GameRecord): Promise<void> {
  const session = new Session(context.services, record);
  if (hasScreen(context, record)) return openScreen(context, { screen: 'play', session });
  await playPlainly(session, context.shell, context.services.settings.get());
  const saved = session.summary();
  context.shell.answer({ ...gameJson(saved), share: shareLine(saved) }, () => []);
}
