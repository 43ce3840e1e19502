import { it } from 'vitest';
import { expectExplorerLaws } from '../../test/support/explorer-laws.js';
import { coursesIn } from './define-game.js';
import { GAME_MODULES } from './list.js';

it.each(await coursesIn(GAME_MODULES))('the explorer of $game.title keeps its laws on a few random walks', (course) => {
  expectExplorerLaws(course, 15);
});
