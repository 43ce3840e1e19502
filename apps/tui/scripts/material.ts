// Finds every game's puzzles, and the worth of its lessons, so that Learn opens at once.
import { writeFileSync } from 'node:fs';
import { finish } from '../src/core/task.js';
import { coursesIn } from '../src/games/define-game.js';
import { GAME_MODULES } from '../src/games/list.js';
import { solverCacheIn } from '../src/storage/node/tables.js';

for (const { game, teacher } of await coursesIn(GAME_MODULES)) {
  const material = finish(teacher.prepare(solverCacheIn('dist/tables')));
  writeFileSync(`dist/tables/learn-${game.id}.json`, JSON.stringify(material));
}
