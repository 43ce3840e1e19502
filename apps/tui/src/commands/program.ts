// How a run begins and ends.
import { Failure, messageOf, UsageError } from '../core/errors.js';
import { toAscii } from '../text/repertoire.js';
import { printable } from '../text/safe.js';
import { type Installation, runInContext } from './context.js';
import { openMenu } from './open-menu.js';
import { localeIsUnicode } from './shell/locale.js';

const EXIT_CODES = { done: 0, failed: 1, wrongUse: 2 };

function printError(error: unknown, args: readonly string[]): void {
  const cause =
    error instanceof Failure ? error.message : `Boxcars stopped: ${messageOf(error)} Saved games are unharmed.`;
  const message = printable(cause);
  const canShowUnicode = localeIsUnicode(process.env) && !args.includes('--ascii');
  process.stderr.write(`${canShowUnicode ? message : toAscii(message)}\n`);
}

/** The menu opens sooner without the commands and their parser, so those are loaded only if something was typed. */
async function run(installation: Installation, words: readonly string[]): Promise<void> {
  if (words.length === 0) return runInContext(installation, {}, openMenu);
  const { runCommandLine } = await import('./command-line.js');
  return runCommandLine(installation, words);
}

/** Runs a command line and gives its exit code. */
export async function runProgram(installation: Installation, args: readonly string[]): Promise<number> {
  // "pnpm start -- box" passes the dashes on.
  const words = args[0] === '--' ? args.slice(1) : args;
  try {
    await run(installation, words);
    return EXIT_CODES.done;
  } catch (error) {
    printError(error, args);
    return error instanceof UsageError ? EXIT_CODES.wrongUse : EXIT_CODES.failed;
  }
}
