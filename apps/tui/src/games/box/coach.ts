import { newGame, type Rules } from '@boxcars/shut-the-box';
import { type Goal, type MatchSolution, type Solution, solve, solveMatch } from '@boxcars/shut-the-box/solver';
import { type Advice, type Coach, graded } from '../../core/contract/coach.js';
import type { Setup } from '../../core/contract/game.js';
import { reasonFor } from './reasons.js';
import { type BoxState, isLastBoxInCompany, isMatch, isOpenEnded, rulesOf, scoreAllowed, spelled } from './state.js';

// A box starts at about 7%, so a move is doubtful, bad or very bad by the share of the best value that it gives up.
const CHANCE_SHARES = [0.1, 0.25, 0.5];
const SCORE_SHARES = [0.05, 0.1, 0.2];

const EXPECTED_SCORE = 'expected score';

function adviceFrom(
  solution: Pick<MatchSolution, 'moves' | 'strategy'>,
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
  return {
    goal,
    unit,
    moves,
    get reason() {
      return preface + reasonFor(state, (next) => solution.strategy({ ...state, ...next }), best, rival);
    },
  };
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

// Enough for a history of matches under a few sets of rules, without keeping every one ever tried.
const MOST_KEPT = 6;

const matches = new Map<string, MatchSolution>();

function matchSolutionFor(rules: Rules): MatchSolution {
  const key = JSON.stringify(rules);
  const solution = matches.get(key) ?? solveMatch({ rules });
  matches.set(key, solution);
  for (const oldest of [...matches.keys()].slice(0, -MOST_KEPT)) matches.delete(oldest);
  return solution;
}

/** How many boxes a seat plays in all: as it turned out, if that is known, and otherwise as far as is planned. */
function boxesFor(state: BoxState, seat: number, end = state): number {
  const finished = end.results.filter((result) => result.seat === seat).length;
  if (end.phase === 'over') return finished;
  return isOpenEnded(end.rules) ? finished + Number(end.seat === seat) : end.rules.rounds;
}

function needText(state: BoxState): string {
  if (!isLastBoxInCompany(state)) return '';
  const allowed = scoreAllowed(state);
  return `You need ${allowed <= 0 ? 'to shut it' : `${allowed} or less`}. `;
}

function matchCoach(rules: Rules): Coach<BoxState> {
  const forScore = solve({ rules, goal: rules.scoring });
  const forWin = matchSolutionFor(rules);
  const fullBox = forScore.value(newGame(rules));
  const isSolved = (state: BoxState): boolean => rules.players > 1 && forWin.whyUnsolved(state) === undefined;
  return {
    measure: 'expected total',
    unit: 'score',
    value(state, seat, end) {
      const boxesLeft = boxesFor(state, seat, end) - state.results.filter((result) => result.seat === seat).length;
      const progress = state.phase !== 'over' && state.seat === seat ? forScore.value(state) - fullBox : 0;
      return 0 - ((state.scores[seat] ?? 0) + boxesLeft * fullBox + progress);
    },
    shares: (state) => (isSolved(state) ? forWin.shares(state) : undefined),
    workFor: (state) => (isSolved(state) && !forWin.isPrepared(state) ? forWin.prepare(state) : undefined),
    advise(state, played) {
      const forLowScore = (why: string): Advice => adviceFrom(forScore, state, played, EXPECTED_SCORE, why);
      if (!isSolved(state))
        return forLowScore(rules.players > 1 ? 'For a low score, as the win is not solved here. ' : '');
      const values = forWin.moves(state).map(({ value }) => value);
      if (values.every((value) => value < 1e-12)) return forLowScore('The win is out of reach. ');
      if (values.every((value) => value > 1 - 1e-12)) return forLowScore('The win is safe. ');
      return adviceFrom(forWin, state, played, 'chance to win', needText(state));
    },
  };
}

export function coachFor(setup: Setup): Coach<BoxState> {
  const rules = rulesOf(setup);
  return isMatch(rules) ? matchCoach(rules) : singleBoxCoach(rules);
}
