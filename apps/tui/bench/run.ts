// npm run bench [-- PART...]
import { cpus } from 'node:os';
import { history, longGame } from './history.js';
import { lessons } from './lessons.js';
import { levels } from './levels.js';
import { report } from './measure.js';
import { keys, learn, memory, start } from './screens.js';
import { baseline, hints, simulations, solvers } from './solvers.js';
import { programs, strategies, wholeClass } from './strategies.js';

const PARTS: Readonly<Record<string, () => Promise<void> | void>> = {
  start,
  keys,
  learn,
  memory,
  history,
  'long-game': longGame,
  solvers,
  hints,
  simulations,
  strategies,
  'whole-class': wholeClass,
  programs,
  baseline,
  lessons,
  levels,
};

const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Use ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

// Each scratch folder listens for the exit, to remove itself.
process.setMaxListeners(0);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
report('Measure', 'Figure', 'Goal');
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.();
