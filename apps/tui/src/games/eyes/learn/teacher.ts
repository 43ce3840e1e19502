import { DEFAULT_RULES, newGame, type Position } from '@boxcars/eyes-have-it';
import type { Solution } from '@boxcars/eyes-have-it/solver';
import type { Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/settings/setup.js';
import { percent, YOU } from '../../../text/phrases.js';
import { loadCoach } from '../coach.js';
import { eyesHaveIt } from '../game.js';
import { explainByRule, RULE_STEPS } from '../lesson-strategy.js';
import { loadSolution } from '../solutions.js';
import { applyLegalEvent, type EyesState, otherScore, ownScore } from '../state.js';
import { makePosition, type PuzzlePosition, parseCode, readPosition } from './codes.js';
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
  *pose(code, solverCache) {
    const given = parseCode(code);
    const setup = createSetup(eyesHaveIt, given.seat === 1 ? { people: [YOU, 'Opponent'] } : {});
    const state = playRolls(given);
    const adviser = yield* loadCoach(setup, solverCache);
    return { setup, state, advise: () => adviser.advise(state) };
  },
  explainByRule: (code) => explainByRule(readPosition(code)),
  introduce,
  describe: parseCode,
};
