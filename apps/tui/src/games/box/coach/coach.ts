import { newGame, type Position, type Rules } from '@boxcars/shut-the-box';
import { type MatchSolution, solve, solveMatch } from '@boxcars/shut-the-box/solver';
import { type Advice, type Coach, graded, withReason } from '../../../core/contract/coach.js';
import type { Setup } from '../../../core/contract/game.js';
import { Recent } from '../../../core/recent.js';
import { lazily } from '../../../core/task.js';
import { type BoxState, isLastBoxInCompany, isMatch, isOpenEnded, rulesOf, scoreAllowed, spelled } from '../state.js';
import { reasonFor } from './reasons.js';
import { boxValuer, matchValuer, type Valuer } from './valuer.js';

// A box starts at about 7%, so a move is doubtful, bad or very bad by the share of the best value that it gives up.
const CHANCE_SHARES = [0.1, 0.25, 0.5];
const SCORE_SHARES = [0.05, 0.1, 0.2];

const EXPECTED_SCORE = 'expected score';

/** The reason sets the best move against the one that was played, or else the next best. */
export function adviceFrom(valuer: Valuer, position: Position, played: string | undefined, preface = ''): Advice {
  const { goal, unit } = valuer;
  const ranked = valuer.moves(position);
  const shares = unit === 'chance' ? CHANCE_SHARES : SCORE_SHARES;
  const moves = graded(
    ranked.map(({ move, value }) => ({ move: spelled(move), value })),
    (best) => shares.map((share) => share * best),
  );
  return withReason({ goal, unit, moves }, () => {
    const rivals = [...ranked.slice(1).filter(({ move }) => spelled(move) === played), ...ranked.slice(1)];
    const { reason, theme } = reasonFor(position, valuer, [...ranked.slice(0, 1), ...rivals]);
    return { reason: preface + reason, theme };
  });
}

function singleBoxCoach(rules: Rules): Coach<BoxState> {
  const toShut = boxValuer(solve({ rules }), 'chance to shut');
  const forScore = lazily(() => boxValuer(solve({ rules, goal: rules.scoring }), EXPECTED_SCORE));
  return {
    measure: toShut.goal,
    unit: 'chance',
    value: (state) => toShut.value(state),
    advise: (state, played) =>
      toShut.value(state) > 0
        ? adviceFrom(toShut, state, played)
        : adviceFrom(forScore(), state, played, 'The box can no longer be shut. '),
  };
}

// Enough for a history of matches under a few sets of rules, without keeping every one ever tried.
const matches = new Recent<MatchSolution>(6);

export const matchSolutionFor = (rules: Rules): MatchSolution =>
  matches.get(JSON.stringify(rules), () => solveMatch({ rules }));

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
      const forLowScore = (why: string): Advice => adviceFrom(boxValuer(forScore, EXPECTED_SCORE), state, played, why);
      if (!isSolved(state))
        return forLowScore(rules.players > 1 ? 'For a low score, as the win is not solved here. ' : '');
      const values = forWin.moves(state).map(({ value }) => value);
      if (values.every((value) => value < 1e-12)) return forLowScore('The win is out of reach. ');
      if (values.every((value) => value > 1 - 1e-12)) return forLowScore('The win is safe. ');
      return adviceFrom(matchValuer(forWin, state), state, played, needText(state));
    },
  };
}

export function coachFor(setup: Setup): Coach<BoxState> {
  const rules = rulesOf(setup);
  return isMatch(rules) ? matchCoach(rules) : singleBoxCoach(rules);
}
