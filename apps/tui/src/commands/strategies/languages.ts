// How a program in each language is started, and how to read its report of a crash.
import { spawnSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { Failure } from '../../core/errors.js';
import type { StrategyFile } from '../../storage/node/strategy-files.js';
import { localeIsUnicode } from '../shell/locale.js';
import { makeSentence } from './requests.js';

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  /** A program runs in its own folder, so that it finds the files that were handed in with it. */
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
}

/** What a command prints, or nothing if it cannot be run. */
function readOutput(command: string, args: readonly string[]): string {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', windowsHide: true });
  return status === 0 ? stdout : '';
}

function findPython(): string {
  const names = process.platform === 'win32' ? ['py', 'python', 'python3'] : ['python3', 'python'];
  // A command of that name may be Python 2, or on Windows only a link to the store.
  const found = names.find((name) => readOutput(name, ['--version']).startsWith('Python 3'));
  if (found) return found;
  throw new Failure(`Python 3 was not found. Install it, so that the command ${names[0]} works.`);
}

const OLDEST_JAVA = 11;

function checkJava(): void {
  // Running a source file needs the compiler, which a bare Java runtime does not have.
  const compilerVersion = /^jdk\.compiler@(\d+)/m.exec(readOutput('java', ['--list-modules']))?.[1];
  if (Number(compilerVersion) >= OLDEST_JAVA) return;
  throw new Failure(
    `A Java compiler was not found. Install a JDK, version ${OLDEST_JAVA} or later, so that the commands java and javac work.`,
  );
}

function makeEnvironment(): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    PYTHONIOENCODING: 'utf-8',
    PYTHONDONTWRITEBYTECODE: '1',
    PYTHON_COLORS: '0',
    // Otherwise Python puts a set of strings in a different order on every run.
    PYTHONHASHSEED: '0',
  };
  // Writing each answer by itself makes Python several times slower.
  delete env.PYTHONUNBUFFERED;
  // In an ASCII locale, Java cannot open a file whose name has an accent.
  if (!localeIsUnicode(env)) env.LC_ALL = 'C.UTF-8';
  return env;
}

/** Throws a `Failure` that says what to install, if the language is missing. */
export function prepareLaunch({ language, path }: StrategyFile): Launch {
  const surroundings = { folder: dirname(path), env: makeEnvironment() };
  if (language === 'python') return { command: findPython(), args: [path], ...surroundings };
  if (language === 'java') {
    checkJava();
    return { command: 'java', args: ['-Dfile.encoding=UTF-8', '-Duser.language=en', path], ...surroundings };
  }
  return { command: path, args: [], ...surroundings };
}

/** An error that a program's language reported. */
export interface Crash {
  /** One or more whole sentences. */
  readonly cause: string;
  /** A file and a line. */
  readonly place: string | undefined;
  /** False if the program could not even be compiled. */
  readonly hasRun: boolean;
}

const PYTHON_FRAME = /^ {2}File "(?<file>.+)", line (?<line>\d+)/;
const PYTHON_SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error: /;

/** A traceback lists its frames, the innermost last, and then the error on a line that is not indented. */
function readPythonCrash(notes: readonly string[], path: string): Crash | undefined {
  const lastFrame = notes.findLastIndex((line) => PYTHON_FRAME.test(line));
  const afterFrames = notes.slice(lastFrame + 1).find((line) => /^\S/.test(line));
  // A file in the wrong encoding gets an error with no frames.
  const message = lastFrame === -1 ? notes.findLast((line) => PYTHON_SYNTAX_ERROR.test(line)) : afterFrames;
  if (message === undefined) return undefined;

  const frames = notes.map((line) => PYTHON_FRAME.exec(line)?.groups);
  const own = frames.findLast((frame) => frame?.file?.startsWith(dirname(path)));
  const place = own?.file && `${basename(own.file)}, line ${own.line}`;
  const hasRun = !PYTHON_SYNTAX_ERROR.test(message);
  return { cause: makeSentence(`${hasRun ? 'It threw' : 'It could not be loaded:'} ${message}`), place, hasRun };
}

const JAVA_COMPILE_ERROR = /\.java:(?<line>\d+): error: (?<message>.*)/;
const JAVA_MISSING_SYMBOL = /^ +symbol: +(?<symbol>.*)/;
const JAVA_EXCEPTION = /(?:Exception in thread ".*?"|^Caused by:) (?<message>.*)/;
const JAVA_WRONG_CLASS = /^error: can't find main\(String\[\]\) method in class: (?<name>.*)/;

/** The named groups of the first line that matches. */
function matchFirst(lines: readonly string[], pattern: RegExp): Record<string, string> | undefined {
  const line = lines.find((each) => pattern.test(each));
  return pattern.exec(line ?? '')?.groups;
}

function readJavaCrash(notes: readonly string[], path: string): Crash | undefined {
  const name = basename(path);
  const exceptionAt = notes.findLastIndex((line) => JAVA_EXCEPTION.test(line));
  if (exceptionAt !== -1) {
    const trace = notes.slice(exceptionAt);
    const ownFrame = trace.find((line) => line.includes(`(${name}:`));
    const line = /:(\d+)\)$/.exec(ownFrame ?? '')?.[1];
    const cause = makeSentence(`It threw ${matchFirst(trace, JAVA_EXCEPTION)?.message}`);
    return { cause, place: line && `${name}, line ${line}`, hasRun: true };
  }

  const compileError = matchFirst(notes, JAVA_COMPILE_ERROR);
  if (compileError) {
    const isMissingSymbol = compileError.message === 'cannot find symbol';
    const symbol = isMissingSymbol ? `: ${matchFirst(notes, JAVA_MISSING_SYMBOL)?.symbol}` : '';
    const cause = makeSentence(`It could not be compiled: ${compileError.message}${symbol}`);
    return { cause, place: `${name}, line ${compileError.line}`, hasRun: false };
  }

  const wrongClass = matchFirst(notes, JAVA_WRONG_CLASS);
  if (!wrongClass) return undefined;
  const cause = `Java runs the first class in the file, and ${wrongClass.name} has no main method. Put the class with main first.`;
  return { cause, place: name, hasRun: false };
}

/** Finds the language's own report of an error in what a program wrote to standard error. */
export function readCrash({ language, path }: StrategyFile, notes: readonly string[]): Crash | undefined {
  if (language === 'python') return readPythonCrash(notes, path);
  if (language === 'java') return readJavaCrash(notes, path);
  return undefined;
}
