import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** Standard input, output and error. */
const STANDARD_DESCRIPTORS = [0, 1, 2];

export function endQuietlyWhenUnread(): void {
  // A reader that has seen enough, such as `head`, or a terminal that is gone, is no failure: the game is already saved.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
      const isReaderGone = ['EPIPE', 'EIO'].includes(code);
      if (!isReaderGone && stream === process.stdout)
        process.stderr.write(`The output cannot be written: ${message}.\n`);
      process.exit(isReaderGone ? 0 : 1);
    });
  }

  // On its way out Node restores each terminal that it began with, and aborts if one has gone. It passes over a closed one.
  const terminals = STANDARD_DESCRIPTORS.filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) {
      if (!isatty(descriptor)) closeSync(descriptor);
    }
  });
}
