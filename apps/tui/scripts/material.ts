// Finds every game's puzzles, and the worth of its lessons, so that Learn opens at once.
import { writeFileSync } from 'node:fs';
import { finish } from '../src/core/task.js';
import { loadCourses } from '../src/games/define-game.js';
import { GAME_MODULES } from '../src/games/list.js';
import { openSolverCache } from '../src/storage/node/tables.js';

for (const { game, teacher } of await loadCourses(GAME_MODULES)) {
  const material = finish(teacher.prepare(openSolverCache('dist/tables')));
  writeFileSync(`dist/tables/learn-${game.id}.json`, JSON.stringify(material));
}
