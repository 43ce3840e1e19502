import { type ReactNode, useMemo } from 'react';
import { loadReviewsIfCoached } from '../../../core/analysis/load-review.js';
import { Failure } from '../../../core/errors.js';
import { type Match, replay } from '../../../core/records/match.js';
import type { SavedGame } from '../../../core/records/summary.js';
import { Job } from '../../../core/task.js';
import { listNotes, nameGame } from '../../../reports/history.js';
import { toned, wrap } from '../../../text/rich.js';
import { makeScene } from '../../board/board.js';
import { CanvasBox } from '../../components/canvas-box.js';
import { Lines } from '../../components/text.js';
import { useJob } from '../../components/use-job.js';
import { useBoard, useServices } from '../../context.js';
import { makeCard } from '../../pictures/make-card.js';
import { drawResultCard } from '../../pictures/result-card.js';

interface PreviewProps {
  readonly saved: SavedGame;
  readonly width: number;
  readonly height: number;
}

// Most reviews are ready within this, so the card is seldom drawn without its verdict.
const HEAD_START_MS = 10;

function FinishedGame({ saved, match, width, height }: PreviewProps & { readonly match: Match }): ReactNode {
  const { solverCache } = useServices();
  const job = useMemo(() => {
    const reviewing = new Job(loadReviewsIfCoached(solverCache, match));
    reviewing.work(HEAD_START_MS);
    return reviewing;
  }, [solverCache, match]);
  const { result: reviews } = useJob(job);
  const card = useMemo(
    () => makeCard(match, reviews ?? [], nameGame(saved), listNotes(saved).join(' · ')),
    [saved, match, reviews],
  );
  return <CanvasBox width={width} height={height} draw={(canvas) => drawResultCard(canvas, card)} />;
}

/** A stored summary can hide an illegal move, which shows only when the game is replayed. */
function tryReplaying({ game, record }: SavedGame): Match | Failure {
  try {
    return replay(game, record);
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** The chosen game beside the list: its card once it is over, and until then its board as it was left. */
export function GamePreview(props: PreviewProps): ReactNode {
  const { saved, width, height } = props;
  const board = useBoard(saved.game);
  const match = useMemo(() => tryReplaying(saved), [saved]);
  if (match instanceof Failure) return <Lines lines={wrap(toned('bad', `This game ${match.message}.`), width)} />;
  if (saved.summary.over) return <FinishedGame {...props} match={match} />;
  return <CanvasBox width={width} height={height} draw={(canvas) => board?.draw(canvas, makeScene(match))} />;
}
