import { useMemo, useState } from 'react';
import {
  compareTimes,
  type GameTime,
  listMoments,
  type Moment,
  type PairedMoment,
  pairMoments,
} from '../../../core/analysis/moments.js';
import { type Decision, findCostliest, listWorstLapses, type Review } from '../../../core/analysis/review.js';
import { findDecision } from '../../pictures/review-boards.js';

/** Where a person is in a review, and the ways to move. */
export interface ReviewPosition {
  /** The person's own side of each stop. */
  readonly moments: readonly Moment[];
  readonly at: number;
  readonly moment: Moment;
  readonly decision: Decision | undefined;
  /** Present while par's game is in view. */
  readonly pair: PairedMoment | undefined;
  /** What up and down jump between: the mistakes or, in a game with none, the slips. */
  readonly targets: readonly Decision[];
  moveTo(index: number): void;
  showDecision(decision: Decision): void;
  /** Goes to the next target in that direction, if there is one. */
  jump(direction: 'back' | 'on'): void;
  togglePar(): void;
}

/** With one opponent, their turns are half the story. In a bigger company they would only be in the way. */
function listOwnMoments({ match, seat }: Review): Moment[] {
  const all = listMoments(match, seat);
  return match.record.players.length <= 2 ? all : all.filter((moment) => moment.seat === seat);
}

export function useReviewPosition(review: Review): ReviewPosition {
  const { match, par, seat } = review;
  const ownMoments = useMemo(() => listOwnMoments(review), [review]);
  const [showsPar, setShowsPar] = useState(false);
  const pairs = useMemo(
    () => (par && showsPar ? pairMoments(match, par, seat) : undefined),
    [match, par, seat, showsPar],
  );
  const moments = useMemo(() => pairs?.map(({ own }) => own) ?? ownMoments, [pairs, ownMoments]);

  function findMoment(decision: Decision | undefined): Moment | undefined {
    return ownMoments.find(({ step, endsTurn }) => step === decision?.step && !endsTurn);
  }

  // The position is kept as a time in the game, so that it stays the same when par comes into view or leaves.
  const [time, setTime] = useState<GameTime | undefined>(() => findMoment(findCostliest(review)));
  const stops: readonly GameTime[] = pairs ?? ownMoments;
  const lastReached = time ? stops.findLastIndex((stop) => compareTimes(stop, time) <= 0) : 0;
  const at = Math.max(0, lastReached);
  const moment = moments[at];
  if (!moment) throw new Error('A review has no turn to show.');

  const targets = listWorstLapses(review);
  const showDecision = (decision: Decision): void => setTime(findMoment(decision));
  return {
    moments,
    at,
    moment,
    decision: findDecision(review, moment),
    pair: pairs?.[at],
    targets,
    moveTo: (index) => setTime(stops[index]),
    showDecision,
    jump(direction) {
      const earlier = targets.findLast(({ step }) => step < moment.step);
      const later = targets.find(({ step }) => step > moment.step);
      const target = direction === 'back' ? earlier : later;
      if (target) showDecision(target);
    },
    togglePar: () => setShowsPar(!showsPar),
  };
}
