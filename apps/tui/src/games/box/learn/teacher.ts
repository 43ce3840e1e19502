import { applyRoll, createPosition, DEFAULT_RULES, newGame } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import type { Teacher } from '../../../core/contract/teacher.js';
import { createSetup } from '../../../core/settings/setup.js';
import { atOnce } from '../../../core/task.js';
import { percent } from '../../../text/phrases.js';
import { adviceFrom } from '../coach/coach.js';
import { shutTheBox } from '../game.js';
import { ONE_DIE_TEXT } from '../house-rules.js';
import { lesson, RULE } from '../lesson-strategy.js';
import type { BoxState } from '../state.js';
import { parseCode, valuerTo } from './codes.js';
import { LESSONS } from './lessons.js';
import { findPuzzles } from './puzzles.js';

function worthText(): string {
  const [own, best] = [solve({ strategy: lesson }).value(newGame()), valuerTo('shut').value(newGame())];
  return `Played so, the box shuts ${percent(own, 2)} of the time, against ${percent(best, 2)} with perfect play: ${percent(own / best)} as often.`;
}

export const teacher: Teacher<BoxState> = {
  lessons: LESSONS,
  rule: RULE,
  terms: `Tiles 1 to ${DEFAULT_RULES.tiles}. Flip any that add up to the roll. ${ONE_DIE_TEXT[DEFAULT_RULES.oneDie]}`,
  *prepare() {
    return { puzzles: yield* findPuzzles(), worth: worthText() };
  },
  pose: (code) =>
    atOnce(() => {
      const { up: standing, roll: total, goal } = parseCode(code);
      const position = createPosition({ standing, roll: total });
      const step = position.roll && applyRoll(createPosition({ standing }), position.roll);
      if (!step?.ok || step.state.roll === null) throw new RangeError('There is no flip for this roll.');
      return {
        setup: createSetup(shutTheBox),
        state: step.state,
        advise: (played) => adviceFrom(valuerTo(goal), position, played),
      };
    }),
  describe: parseCode,
};
