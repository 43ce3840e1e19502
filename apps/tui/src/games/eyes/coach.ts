import { type Move, type Position, type Seat, stakeOf } from '@boxcars/eyes-have-it';
import { type Coach, graded, type SolverCache } from '../../core/contract/coach.js';
import type { Setup } from '../../core/contract/game.js';
import type { Task } from '../../core/task.js';
import { solutionFor } from './solutions.js';
import { type EyesState, otherScore, ownScore, pointsNeeded } from './state.js';

// The losses of winning chance at which a move is doubtful, bad and very bad, as in GNU Backgammon.
const LIMITS = [0.02, 0.04, 0.08];

function lastTurnReason(needed: number, stake: number, best: Move): string {
  if (stake >= needed) return `You need ${needed} and have ${stake}: holding wins the game.`;
  if (stake < needed - 1) return `You need ${needed} and have ${stake}, so holding loses. Only another roll can win.`;
  return best === 'roll'
    ? 'Holding only ties, while 31 rolls in 36 win the game now.'
    : 'Holding ties and forces another round.';
}

function reasonFor(position: Position, best: Move): string {
  const stake = stakeOf(position.turn);
  const needed = pointsNeeded(position);
  if (needed !== undefined) return lastTurnReason(needed, stake, best);
  const [own, other] = [ownScore(position), otherScore(position)];
  const lead = own + stake - other;
  if (own + stake >= position.rules.target) {
    if (position.seat === 1) return `Holding makes ${own + stake} and wins the game.`;
    return best === 'hold'
      ? `Holding makes ${own + stake} and leaves them one turn to find ${lead + 1}.`
      : `Holding makes ${own + stake}, but they get a last turn and need only ${lead + 1}. Raise the bar.`;
  }
  // Of the 31 rolls that score, 30 add 7 on average, and snake eyes add 2 and double the lot.
  const gain = Math.round(((210 + position.turn.points + 4) * position.turn.multiplier) / 31);
  const standing =
    lead === 0 ? 'Holding draws level.' : `Holding ${lead > 0 ? 'leads' : 'trails'} by ${Math.abs(lead)}.`;
  const risk = `Rolling risks ${stake}${own > 0 ? `, and on 6-6 your ${own} too,` : ''}`;
  return best === 'roll'
    ? `${risk} to gain about ${gain}; only 5 in 36 fail. ${standing}`
    : `${risk} to gain only about ${gain}. ${standing}`;
}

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
      return { goal: measure, unit: 'chance', moves, reason: reasonFor(state, moves[0].move as Move) };
    },
  };
}
