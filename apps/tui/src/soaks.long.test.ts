// These files do more work when `npm run test:long` runs them.
import '../test/commands.test.js';
import '../test/company.test.js';
import '../test/files.test.js';
import '../test/league.test.js';
import '../test/learn.test.js';
import '../test/one-game.test.js';
import '../test/party.test.js';
import '../test/play.test.js';
import '../test/storage.test.js';
import '../test/strategies-programs.test.js';
import '../test/terminal.test.js';
import '../test/today.test.js';
import './core/analysis/par.test.js';
import './games/conformance.test.js';
import './reports/verdict.test.js';
import './ui/every-screen.test.js';
import './ui/layout.test.js';
