import { runProgram } from './commands/program.js';
import { GAME_MODULES } from './games/list.js';

// The build fills this in.
declare const BOXCARS_VERSION: string;

// A reader that has seen enough, such as `head`, or a terminal that is gone, is no failure: the game is already saved.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
    const isReaderGone = ['EPIPE', 'EIO'].includes(code);
    if (!isReaderGone && stream === process.stdout) process.stderr.write(`The output cannot be written: ${message}.\n`);
    process.exit(isReaderGone ? 0 : 1);
  });
}

const edition = { version: BOXCARS_VERSION, modules: GAME_MODULES, tablesFolder: `${import.meta.dirname}/../tables` };
// Not awaited: the parts that are loaded later import from this file's bundle, which must have finished running.
runProgram(edition, process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
