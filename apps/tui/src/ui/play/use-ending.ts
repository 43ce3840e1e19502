import { useEffect, useMemo } from 'react';
import { loadReviewsIfCoached } from '../../core/analysis/load-review.js';
import { rematch } from '../../core/play/new-record.js';
import { Session } from '../../core/play/session.js';
import type { Match } from '../../core/records/match.js';
import { Job } from '../../core/task.js';
import { closingText } from '../../reports/result.js';
import { canShare } from '../../reports/share.js';
import { type Rich, toned } from '../../text/rich.js';
import { progressBar, useJob } from '../components/use-job.js';
import { COPIED, useShare } from '../components/use-share.js';
import { useStateFor } from '../components/use-state-for.js';
import { useLayout, useServices } from '../context.js';
import { type Button, buttonRow, type Controls } from '../input/buttons.js';
import { useNavigation } from '../navigation.js';

/** What is under the board once a game is over. `ended` is the finished match, and is undefined until then. */
export function useEnding(
  session: Session,
  ended: Match | undefined,
): { readonly controls: Controls; readonly notes: readonly Rich[] } {
  const [services, share, { textWidth }] = [useServices(), useShare(), useLayout()];
  const { open, replace, toMenu } = useNavigation();
  const [focus = 0, moveTo] = useStateFor<number>(ended);
  const [wantsCopy, askForCopy] = useStateFor<{ readonly isDone: boolean }>(ended);
  const {
    progress,
    result: reviews,
    error,
  } = useJob(
    useMemo(() => ended && new Job(loadReviewsIfCoached(session.solverCache, session.match)), [session, ended]),
  );
  if (error) throw error;
  const first = reviews?.[0];
  // The key may come before the odds are worked out.
  useEffect(() => {
    if (!first || wantsCopy?.isDone !== false) return;
    share(first);
    askForCopy({ isDone: true });
  });

  const { game, record } = session.match;
  const again = (dice: 'new' | 'same'): void =>
    replace({ screen: 'play', session: new Session(services, rematch(game, record, dice)) });
  const review: Button = {
    label: 'Review',
    shortcut: ['r', 'review'],
    press() {
      session.markReviewed();
      open({ screen: 'review', saved: session.summary() });
    },
  };
  const copy: Button = { label: 'Copy result', shortcut: ['c', 'copy'], press: () => askForCopy({ isDone: false }) };
  const buttons: Button[] =
    record.daily && canShare(session.match)
      ? [{ label: 'See your card', press: () => replace({ screen: 'card', saved: session.summary() }) }, review, copy]
      : [
          { label: 'Play again', press: () => again('new') },
          ...(session.hasRealDice ? [] : [{ label: 'Same dice again', press: () => again('same') }]),
          ...(game.coach ? [review] : []),
          ...(canShare(session.match) ? [copy] : []),
          { label: 'Menu', press: toMenu },
        ];

  function notes(): Rich[] {
    if (!reviews) return progress > 0 ? [progressBar('Working out the odds', progress, textWidth)] : [];
    if (wantsCopy) return [toned('muted', COPIED)];
    return first ? [toned('coach', closingText(reviews))] : [];
  }
  return { controls: buttonRow(buttons, focus, moveTo), notes: notes() };
}
