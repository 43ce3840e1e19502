import { it } from 'vitest';
import { expectExplorerLaws } from '../../test/support/explorer-laws.js';
import { loadCourses } from './define-game.js';
import { GAME_MODULES } from './list.js';

it.each(await loadCourses(GAME_MODULES))(
  'the explorer of $game.title keeps its laws on a few random walks',
  (course) => {
    expectExplorerLaws(course, 15);
  },
);
