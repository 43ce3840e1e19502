// These files do more work when `npm run test:long` runs them.
import './core/analysis/par.test.js';
import './games/conformance.test.js';
import './reports/verdict.test.js';
import './ui/every-screen.test.js';
import './ui/layout.test.js';
