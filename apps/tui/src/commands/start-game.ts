import { loadReviewsIfCoached } from '../core/analysis/load-review.js';
import { Session } from '../core/play/session.js';
import { isOver } from '../core/records/match.js';
import type { GameRecord } from '../core/records/record.js';
import { finish } from '../core/task.js';
import { playPlainly } from '../plain/play.js';
import { gameJson, shareField } from '../reports/game.js';
import { shareLines } from '../reports/share.js';
import type { Context } from './context.js';
import { openScreen } from './open-screen.js';

export function hasScreen({ wantsScreen, modules }: Context, record: GameRecord): boolean {
  return wantsScreen && modules.some(({ game, loadBoard }) => game.id === record.game && loadBoard);
}

/** Plays a new or saved game, on the screen or in plain mode. */
export async function startGame(context: Context, record: GameRecord): Promise<void> {
  const session = new Session(context.services, record);
  if (hasScreen(context, record)) return openScreen(context, { screen: 'play', session });
  await playPlainly(session, context.shell, context.services.settings.get());
  const [review] =
    record.daily && isOver(session.match) ? finish(loadReviewsIfCoached(session.solverCache, session.match)) : [];
  const shared = review && {
    share: shareField(review),
    shareText: shareLines(review, 'pictures').join('\n'),
  };
  context.shell.answer({ ...gameJson(session.summary()), ...shared }, () => []);
}
