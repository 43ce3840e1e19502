import { DEFAULT_RULES, newGame, type Position } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { SolverCache } from '../../../core/contract/coach.js';
import type { Question, Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/settings/setup.js';
import type { Task } from '../../../core/task.js';
import { percent, YOU } from '../../../text/phrases.js';
import { loadCoach } from '../coach.js';
import { eyesHaveIt } from '../game.js';
import { explainByRule, lesson, RULE_STEPS } from '../lesson-strategy.js';
import { loadSolution } from '../solutions.js';
import { applyLegalEvent, type EyesState, otherScore, ownScore } from '../state.js';
import { makePosition, type PuzzlePosition, parseCode, readPosition, writeCode } from './codes.js';
import { LESSONS, TO_WIN } from './lessons.js';
import { findPuzzles } from './puzzles.js';

const { target } = DEFAULT_RULES;

/** Plays the rolls out, since the board shows a whole state, with its dice on the felt. */
function playRolls(given: PuzzlePosition): EyesState {
  let state: Position = makePosition({ ...given, rolls: [] });
  for (const [index, roll] of given.rolls.entries()) {
    if (index > 0) state = applyLegalEvent(state, 'roll');
    state = applyLegalEvent(state, roll);
  }
  return state as EyesState;
}

function introduce(state: EyesState): string {
  const order = state.seat === 0 ? 'first' : 'second';
  const scores = `You go ${order} and have ${ownScore(state)} points. Your opponent has ${otherScore(state)}.`;
  const { multiplier } = state.turn;
  return multiplier > 1 ? `${scores} This turn's points are multiplied by ${multiplier}.` : scores;
}

const describeWins = (solution: Solution): string => percent(solution.value(newGame(), 1), 2);

function* pose(code: string, solverCache: SolverCache): Task<Question<EyesState>> {
  const given = parseCode(code);
  const setup = createSetup(eyesHaveIt, given.seat === 1 ? { people: [YOU, 'Opponent'] } : {});
  const state = playRolls(given);
  const adviser = yield* loadCoach(setup, solverCache);
  return { setup, state, advise: () => adviser.advise(state) };
}

/** What is added to the two scores to make a position that looks new. */
const SCORE_SHIFTS = [3, -4, 7, -8, 1, -2, 5, -6, 11].flatMap((first, index, all) => [
  [first, first],
  [first, all[index + 1] ?? 0],
]);

/** The same rolls at other scores. */
function listOthers(code: string): string[] {
  const given = parseCode(code);
  const staysOnItsSide = (score: number, seat: number): boolean =>
    score >= 0 && score < target === (given.scores[seat] ?? 0) < target;
  const others: string[] = [];
  for (const [firstShift = 0, secondShift = 0] of SCORE_SHIFTS) {
    const scores = [given.scores[0] + firstShift, given.scores[1] + secondShift] as const;
    if (scores.every(staysOnItsSide)) others.push(writeCode({ ...given, scores }));
  }
  return others;
}

/** The rule and the solver must give the same move as before, for the same kind of reason. */
function* sharesIdea(code: string, other: string, solverCache: SolverCache): Task<boolean> {
  const original = (yield* pose(code, solverCache)).advise();
  const { state, advise } = yield* pose(other, solverCache);
  const { moves, theme } = advise();
  const { move } = moves[0];
  return theme === original.theme && move === original.moves[0].move && move === lesson(state);
}

export const teacher: Teacher<EyesState> = {
  lessons: LESSONS,
  rules: [{ part: TO_WIN, steps: RULE_STEPS }],
  terms: [...eyesHaveIt.words.rules(createSetup(eyesHaveIt)), 'You play second.'].join(' '),
  *prepare(solverCache) {
    const perfect = yield* loadSolution(target, 'classic', 'perfect', solverCache);
    const taught = yield* loadSolution(target, 'classic', 'lesson', solverCache);
    const worth = `These tips beat the classic computer in ${describeWins(taught)} of games. Perfect play beats it in ${describeWins(perfect)}.`;
    const puzzles = yield* findPuzzles(perfect);
    return { puzzles, worth: [worth] };
  },
  checkCode: readPosition,
  pose,
  listOthers,
  sharesIdea,
  explainByRule: (code) => explainByRule(readPosition(code)),
  introduce,
  describe: parseCode,
};
