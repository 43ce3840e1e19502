import { runProgram } from './commands/program.js';
import { GAME_MODULES } from './games/list.js';
import { endQuietlyWhenUnread } from './storage/standard-streams.js';

// The build fills this in.
declare const BOXCARS_VERSION: string;

endQuietlyWhenUnread();

const edition = { version: BOXCARS_VERSION, modules: GAME_MODULES, tablesFolder: `${import.meta.dirname}/../tables` };
// Not awaited: the parts that are loaded later import from this file's bundle, which must have finished running.
runProgram(edition, process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
