import { newGame, type Rules } from '@boxcars/shut-the-box';
import { type Goal, type Solution, solve } from '@boxcars/shut-the-box/solver';
import { type Advice, type Coach, graded } from '../../core/contract/coach.js';
import type { Setup } from '../../core/contract/game.js';
import { reasonFor } from './reasons.js';
import { type BoxState, isLastBoxInCompany, isMatch, rulesOf, scoreAllowed, spelled } from './state.js';

// A box starts at about 7%, so a move is doubtful, bad or very bad by the share of the best value that it gives up.
const CHANCE_SHARES = [0.1, 0.25, 0.5];
const SCORE_SHARES = [0.05, 0.1, 0.2];

const EXPECTED_SCORE = 'expected score';

function adviceFrom(
  solution: Solution,
  state: BoxState,
  played: string | undefined,
  goal: string,
  preface = '',
): Advice {
  const ranked = solution.moves(state);
  const unit = goal === EXPECTED_SCORE ? 'score' : 'chance';
  const shares = unit === 'chance' ? CHANCE_SHARES : SCORE_SHARES;
  const moves = graded(
    ranked.map(({ move, value }) => ({ move: spelled(move), value })),
    (best) => shares.map((share) => share * best),
  );
  const [best = [], ...others] = ranked.map(({ move }) => move);
  const rival = others.find((move) => spelled(move) === played) ?? others[0];
  return { goal, unit, moves, reason: preface + reasonFor(state, solution, best, preface ? undefined : rival) };
}

function solver(rules: Rules): (goal: Goal) => Solution {
  const solutions = new Map<string, Solution>();
  return (goal) => {
    const key = JSON.stringify(goal);
    if (!solutions.has(key)) solutions.set(key, solve({ rules, goal }));
    return solutions.get(key) as Solution;
  };
}

function singleBoxCoach(rules: Rules): Coach<BoxState> {
  const solutionFor = solver(rules);
  const measure = 'chance to shut';
  return {
    measure,
    unit: 'chance',
    value: (state) => solutionFor('shut').value(state),
    advise(state, played) {
      if (solutionFor('shut').value(state) > 0) return adviceFrom(solutionFor('shut'), state, played, measure);
      return adviceFrom(solutionFor(rules.scoring), state, played, EXPECTED_SCORE, 'The box can no longer be shut. ');
    },
  };
}

function matchCoach(rules: Rules): Coach<BoxState> {
  const solutionFor = solver(rules);
  const forScore = solutionFor(rules.scoring);
  const fullBox = forScore.value(newGame(rules));
  return {
    measure: 'expected total',
    unit: 'score',
    value(state, seat) {
      const boxesLeft = rules.rounds - state.results.filter((result) => result.seat === seat).length;
      const progress = state.phase !== 'over' && state.seat === seat ? forScore.value(state) - fullBox : 0;
      return 0 - ((state.scores[seat] ?? 0) + boxesLeft * fullBox + progress);
    },
    advise(state, played) {
      if (!isLastBoxInCompany(state)) return adviceFrom(forScore, state, played, EXPECTED_SCORE);
      // Equal totals share the win, so matching the leader is enough.
      const allowed = scoreAllowed(state);
      const forWin = solutionFor({ beat: Math.max(0, allowed + 1) });
      if (forWin.value(state) === 0)
        return adviceFrom(forScore, state, played, EXPECTED_SCORE, 'The win is out of reach. ');
      return adviceFrom(
        forWin,
        state,
        played,
        'chance to win',
        `You need ${allowed === 0 ? 'to shut it' : `${allowed} or less`}. `,
      );
    },
  };
}

export function coachFor(setup: Setup): Coach<BoxState> {
  const rules = rulesOf(setup);
  return isMatch(rules) ? matchCoach(rules) : singleBoxCoach(rules);
}
