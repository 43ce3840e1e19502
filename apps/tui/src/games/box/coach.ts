import { type DiceCount, totalDistribution } from '@boxcars/dice';
import {
  createPosition,
  legalMoves,
  type Move,
  newGame,
  type Position,
  type Rules,
  standingTiles,
} from '@boxcars/shut-the-box';
import { type Goal, type Solution, solve } from '@boxcars/shut-the-box/solver';
import { type Advice, type Coach, graded } from '../../match/coach.js';
import type { Setup } from '../../match/game.js';
import { listOf } from '../../text/phrases.js';
import { type BoxState, isLastBoxInCompany, isMatch, rulesOf, scoreAllowed, spelled } from './state.js';

// A box starts at about 7%, so a move is doubtful, bad or very bad by the share of the best value that it gives up.
const CHANCE_SHARES = [0.1, 0.25, 0.5];
const SCORE_SHARES = [0.05, 0.1, 0.2];

function failing({ rules, tiles }: Position, count: DiceCount): string {
  const { outcomes, totalWeight } = totalDistribution(count);
  const misses = outcomes.filter(
    ({ value }) => legalMoves(createPosition({ rules, standing: standingTiles(tiles), roll: value })).length === 0,
  );
  if (misses.length === 0) return 'no roll can fail';
  const odds = `(${misses.reduce((sum, { weight }) => sum + weight, 0)} in ${totalWeight})`;
  const hits = outcomes.filter((outcome) => !misses.includes(outcome)).map(({ value }) => value);
  if (hits.length === 0) return 'every roll fails';
  if (hits.length < misses.length) return `all but ${listOf(hits)} fail ${odds}`;
  return `only ${listOf(misses.map(({ value }) => value))} ${misses.length === 1 ? 'fails' : 'fail'} ${odds}`;
}

function reasonFor(state: BoxState, move: Move, solution: Solution): string {
  if (typeof move === 'string') return `With one die ${failing(state, 1)}; with two, ${failing(state, 2)}.`;
  const standing = standingTiles(state.tiles).filter((tile) => !move.includes(tile));
  if (standing.length === 0) return `Flipping ${listOf(move)} shuts the box.`;
  const next = createPosition({ rules: state.rules, standing });
  const count = next.dice ?? (solution.strategy(next) === 'one' ? 1 : 2);
  return `Flipping ${listOf(move)} leaves ${standing.join(' ')}. Next, ${count === 1 ? 'on one die, ' : ''}${failing(next, count)}.`;
}

function adviceFrom(solution: Solution, state: BoxState, goal: string, preface = ''): Advice {
  const ranked = solution.moves(state);
  const unit = goal === EXPECTED_SCORE ? 'score' : 'chance';
  const shares = unit === 'chance' ? CHANCE_SHARES : SCORE_SHARES;
  const moves = graded(
    ranked.map(({ move, value }) => ({ move: spelled(move), value })),
    (best) => shares.map((share) => share * best),
  );
  return { goal, unit, moves, reason: preface + reasonFor(state, ranked[0]?.move ?? [], solution) };
}

const EXPECTED_SCORE = 'expected score';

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
    advise(state) {
      if (solutionFor('shut').value(state) > 0) return adviceFrom(solutionFor('shut'), state, measure);
      return adviceFrom(solutionFor(rules.scoring), state, EXPECTED_SCORE, 'The box can no longer be shut. ');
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
    advise(state) {
      if (!isLastBoxInCompany(state)) return adviceFrom(forScore, state, EXPECTED_SCORE);
      // Equal totals share the win, so matching the leader is enough.
      const allowed = scoreAllowed(state);
      const forWin = solutionFor({ beat: Math.max(0, allowed + 1) });
      if (forWin.value(state) === 0) return adviceFrom(forScore, state, EXPECTED_SCORE, 'The win is out of reach. ');
      return adviceFrom(
        forWin,
        state,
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
