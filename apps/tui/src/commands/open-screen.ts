import { loadReviewsIfCoached } from '../core/analysis/load-review.js';
import type { Session } from '../core/play/session.js';
import { isOver } from '../core/records/match.js';
import { finish } from '../core/task.js';
import { exitLine } from '../reports/game.js';
import { canShare, type ShareForm, shareFormFor, shareLines } from '../reports/share.js';
import { repertoireOf } from '../text/repertoire.js';
import type { Route } from '../ui/navigation.js';
import type { Context } from './context.js';

/** What stays in the shell: each day's result and all that was copied, since not every terminal can copy, and the last game. */
function partingLines(played: readonly Session[], copied: readonly string[], form: ShareForm): string[] {
  const kept = played.filter((session) => !session.wasDeleted());
  const dailies = kept.filter(({ match }) => match.record.daily && isOver(match) && canShare(match));
  const results = dailies.flatMap((session) =>
    finish(loadReviewsIfCoached(session.solverCache, session.match)).map((review) =>
      shareLines(review, form).join('\n'),
    ),
  );
  const last = played.at(-1);
  const line = last && kept.includes(last) && !dailies.includes(last) && exitLine(last);
  return [...new Set([...results, ...copied]), ...(line ? [line] : [])].flatMap((text, index) => [
    ...(index > 0 ? [''] : []),
    ...text.split('\n'),
  ]);
}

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
    const { played, copied } = await runApp({ services, boardLoaders, opening, onWarning });
    for (const session of played) session.saveIfUnsaved();
    services.settings.saveIfUnsaved();
    services.progress.saveIfUnsaved();
    const form = shareFormFor(repertoireOf(services.settings.get().symbols, process));
    for (const line of partingLines(played, copied, form)) shell.tell(line);
  } finally {
    // The screen had room for a line or two. The shell keeps each warning whole.
    for (const message of held) shell.warn(message);
  }
}
