// Starting a Python strategy, and reading its report of a crash.

import { spawnSync } from 'node:child_process';
import { basename, delimiter, dirname, relative } from 'node:path';
import { Failure } from '../../core/errors.js';
import { readSource, type StrategyFile } from '../../storage/node/strategy-files.js';
import type { Crash, Start } from './launch.js';
import { makeSentence } from './requests.js';
import { mayTossCoin, stripComments } from './source-text.js';

/** Each is a command with its first words. Without -3, `py` obeys a file's first line, and may start Python 2. */
const COMMANDS = process.platform === 'win32' ? [['py', '-3'], ['python'], ['python3']] : [['python3'], ['python']];

/** Prints nothing under Python 2. */
const TELL_PATH = "import sys; sys.stdout.write(sys.executable if sys.version_info[0] == 3 else '')";

/** The path of Python itself. A command may be only a launcher, such as pyenv's, which takes longer than Python does to start. */
function findPython(env: NodeJS.ProcessEnv): string {
  for (const [command = '', ...words] of COMMANDS) {
    // A command of that name may be Python 2, or on Windows only a link to the store.
    const { status, stdout } = spawnSync(command, [...words, '-c', TELL_PATH], {
      env,
      encoding: 'utf8',
      windowsHide: true,
    });
    if (status === 0 && stdout !== '') return stdout;
  }
  throw new Failure(`Python 3 was not found. Install it, so that the command ${COMMANDS[0]?.join(' ')} works.`);
}

const FRAME = /^ {2}File "(?<file>.+)", line (?<line>\d+)/;
const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error: /;

/** A traceback lists its frames, the innermost last, and then the error on a line that is not indented. */
function readCrash(notes: readonly string[], root: string): Crash | undefined {
  const lastFrame = notes.findLastIndex((line) => FRAME.test(line));
  const afterFrames = notes.slice(lastFrame + 1).find((line) => /^\S/.test(line));
  // A file in the wrong encoding gets an error with no frames.
  const message = lastFrame === -1 ? notes.findLast((line) => SYNTAX_ERROR.test(line)) : afterFrames;
  if (message === undefined) return undefined;

  const frames = notes.map((line) => FRAME.exec(line)?.groups);
  const own = frames.findLast((frame) => frame?.file?.startsWith(root));
  const place = own?.file && `${basename(own.file)}, line ${own.line}`;
  const hasRun = !SYNTAX_ERROR.test(message);
  return { cause: makeSentence(`${hasRun ? 'It threw' : 'It could not be loaded:'} ${message}`), place, hasRun };
}

/** The folders above the file's own, up to the top of its project. An IDE lets a file import from those. */
function listFoldersAbove({ path, root }: StrategyFile): string[] {
  const folders: string[] = [];
  for (let folder = dirname(path); /^[^.]|^\.[^.]/.test(relative(root, folder)); folder = dirname(folder)) {
    folders.push(dirname(folder));
  }
  return folders;
}

/** Any other module may toss a coin of its own. */
const STEADY_MODULES = ['sys', 'math', 'itertools', 'functools', 'collections', 'typing'];

function importsOthers(text: string): boolean {
  const imports = stripComments(text, 'python').matchAll(/\bfrom +([\w.]+) +import\b|\bimport +([\w., ]+)/g);
  const modules = [...imports].flatMap(([, from, list = '']) => from ?? list.split(','));
  return modules.some((module) => !STEADY_MODULES.includes(module.trim()));
}

export function preparePython(file: StrategyFile, env: NodeJS.ProcessEnv): Start {
  const command = findPython(env);
  const text = readSource(file.path);
  const searched = [...listFoldersAbove(file), ...(env.PYTHONPATH ? [env.PYTHONPATH] : [])];
  return {
    command,
    args: [file.path],
    env: searched.length > 0 ? { ...env, PYTHONPATH: searched.join(delimiter) } : env,
    mayTossCoin: mayTossCoin(text, 'python') || importsOthers(text),
    readCrash: (notes) => readCrash(notes, file.root),
  };
}
