import type { Position } from '@boxcars/eyes-have-it';
import { DEFAULT_RULES, newGame } from '@boxcars/eyes-have-it';
import type { Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/play/setup.js';
import { percent, YOU } from '../../../text/phrases.js';
import { coach } from '../coach.js';
import { eyesHaveIt } from '../game.js';
import { RULE } from '../lesson-strategy.js';
import { solutionFor } from '../solutions.js';
import type { EyesState } from '../state.js';
import { after } from '../state.js';
import { COMPUTER_HABITS } from '../words.js';
import type { Problem } from './codes.js';
import { positionOf, problemIn } from './codes.js';
import { LESSONS } from './lessons.js';
import { findPuzzles } from './puzzles.js';

const { target } = DEFAULT_RULES;

/** The state itself, with its dice on the felt. */
function stateAt(problem: Problem): EyesState {
  let state: Position = positionOf({ ...problem, rolls: [] });
  for (const [index, roll] of problem.rolls.entries()) state = after(index > 0 ? after(state, 'roll') : state, roll);
  return state as EyesState;
}

export const teacher: Teacher<EyesState> = {
  lessons: LESSONS,
  rule: RULE,
  terms: `First to ${target}. You play second, and your score is given first. ${COMPUTER_HABITS.classic}`,
  *prepare(solverCache) {
    const perfect = yield* solutionFor(target, 'classic', 'perfect', solverCache);
    const taught = yield* solutionFor(target, 'classic', 'lesson', solverCache);
    const [own, best] = [taught, perfect].map((solution) => percent(solution.value(newGame(), 1), 2));
    return {
      puzzles: yield* findPuzzles(perfect),
      worth: `Played so, you beat the classic computer ${own} of the time, against ${best} with perfect play.`,
    };
  },
  *pose(code, solverCache) {
    const problem = problemIn(code);
    // This refuses rolls that leave no choice.
    positionOf(problem);
    const setup = createSetup(eyesHaveIt, problem.seat === 1 ? { people: [YOU, 'Rival'] } : {});
    const [state, adviser] = [stateAt(problem), yield* coach(setup, solverCache)];
    return { setup, state, advise: () => adviser.advise(state) };
  },
  describe: problemIn,
};
