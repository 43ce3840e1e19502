import type { Position, Seat } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import { type Advice, type Coach, gradeMoves, LazyAdvice, type SolverCache } from '../../core/contract/coach.js';
import type { Setup } from '../../core/contract/game.js';
import type { Task } from '../../core/task.js';
import { explainMove } from './reasons.js';
import { loadSolution } from './solutions.js';
import { asTwoSeats, firstSeatPlay, type PartyState } from './state.js';

// The losses of winning chance at which a move is doubtful, bad and very bad, as in GNU Backgammon.
const LIMITS = [0.02, 0.04, 0.08];

const MEASURE = 'chance to win';

export function giveAdvice(solution: Solution, position: Position): Advice {
  const moves = gradeMoves(solution.moves(position), () => LIMITS);
  return new LazyAdvice({ goal: MEASURE, unit: 'chance', moves }, () => explainMove(position, moves));
}

export function* loadCoach(setup: Setup, solverCache: SolverCache): Task<Coach<PartyState>> {
  const solution = yield* loadSolution(Number(setup.rules.target), firstSeatPlay(setup), 'perfect', solverCache);
  return {
    measure: MEASURE,
    unit: 'chance',
    value: (state, seat) => solution.value(asTwoSeats(state), seat as Seat),
    advise: (state) => giveAdvice(solution, asTwoSeats(state)),
  };
}
