// These files do more work when `npm run test:long` runs them.
import './eyes-have-it/src/solver/solver.test.js';
import './eyes-have-it/src/solver/strategies.test.js';
import './shut-the-box/src/tiles.test.js';
