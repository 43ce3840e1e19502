import type { Move, Seat } from '@boxcars/eyes-have-it';
import { type Coach, graded, type SolverCache } from '../../core/contract/coach.js';
import type { Setup } from '../../core/contract/game.js';
import type { Task } from '../../core/task.js';
import { reasonFor } from './reasons.js';
import { solutionFor } from './solutions.js';
import type { EyesState } from './state.js';

// The losses of winning chance at which a move is doubtful, bad and very bad, as in GNU Backgammon.
const LIMITS = [0.02, 0.04, 0.08];

/** A person is taken to play perfectly from here on, and a computer as it really does. */
export function* coach({ rules, players }: Setup, solverCache: SolverCache): Task<Coach<EyesState>> {
  const first = players[0]?.computer === 'classic' ? 'classic' : 'perfect';
  const solution = yield* solutionFor(Number(rules.target), first, 'perfect', solverCache);
  const measure = 'chance to win';
  return {
    measure,
    unit: 'chance',
    value: (state, seat) => solution.value(state, seat as Seat),
    advise(state) {
      const moves = graded(solution.moves(state), () => LIMITS);
      return { goal: measure, unit: 'chance', moves, ...reasonFor(state, moves[0].move as Move) };
    },
  };
}
