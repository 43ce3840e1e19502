import { DEFAULT_RULES, newGame, type Position } from '@boxcars/eyes-have-it';
import type { Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/settings/setup.js';
import { percent, YOU } from '../../../text/phrases.js';
import { coach } from '../coach.js';
import { eyesHaveIt } from '../game.js';
import { RULE } from '../lesson-strategy.js';
import { solutionFor } from '../solutions.js';
import { after, type EyesState } from '../state.js';
import { type PuzzlePosition, parseCode, positionOf } from './codes.js';
import { LESSONS } from './lessons.js';
import { findPuzzles } from './puzzles.js';

const { target } = DEFAULT_RULES;

/** The state itself, with its dice on the felt. */
function stateAt(given: PuzzlePosition): EyesState {
  let state: Position = positionOf({ ...given, rolls: [] });
  for (const [index, roll] of given.rolls.entries()) state = after(index > 0 ? after(state, 'roll') : state, roll);
  return state as EyesState;
}

export const teacher: Teacher<EyesState> = {
  lessons: LESSONS,
  rule: RULE,
  terms: [...eyesHaveIt.words.rules(createSetup(eyesHaveIt)), 'You play second.'].join(' '),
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
    const given = parseCode(code);
    // This refuses rolls that leave no choice.
    positionOf(given);
    const setup = createSetup(eyesHaveIt, given.seat === 1 ? { people: [YOU, 'Opponent'] } : {});
    const [state, adviser] = [stateAt(given), yield* coach(setup, solverCache)];
    return { setup, state, advise: () => adviser.advise(state) };
  },
  describe: parseCode,
};
