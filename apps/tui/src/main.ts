import { runProgram } from './commands/program.js';
import { ENTRIES } from './games/list.js';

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

const edition = { version: BOXCARS_VERSION, entries: ENTRIES, tablesFolder: `${import.meta.dirname}/../tables` };
process.exitCode = await runProgram(edition, process.argv.slice(2));
