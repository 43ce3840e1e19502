import { runProgram } from './commands/program.js';
import { JUDGE_FLAG } from './commands/strategies/judge-flag.js';
import { GAME_MODULES } from './games/list.js';
import { endQuietlyWhenUnread } from './storage/node/standard-streams.js';

// The build fills this in.
declare const BOXCARS_VERSION: string;

const installation = {
  version: BOXCARS_VERSION,
  modules: GAME_MODULES,
  tablesFolder: `${import.meta.dirname}/../tables`,
  mainFile: import.meta.filename,
};

// Not awaited: the parts that are loaded later import from this file's bundle, which must have finished running.
if (process.argv[2] === JUDGE_FLAG) {
  import('./commands/strategies/judge-process.js').then(({ serveAsJudge }) => serveAsJudge(installation));
} else {
  endQuietlyWhenUnread();
  runProgram(installation, process.argv.slice(2)).then((code) => {
    process.exitCode = code;
  });
}
