// What went wrong in a user's JavaScript module, in words that a student can act on.
import { spawnSync } from 'node:child_process';
import { Session } from 'node:inspector';
import { basename, extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { makeSentence } from './requests.js';

export interface Fault {
  /** One or more whole sentences. */
  readonly cause: string;
  /** A file and a line, such as "strategy.mjs, line 3". */
  readonly place?: string | undefined;
}

/** A file URL, or a whole path on any platform, and then a line number. */
const FILE_AND_LINE = String.raw`(?<file>(?:file://|/|[A-Za-z]:\\|\\\\).*?):(?<line>\d+)`;
/** Node puts the place of a syntax error on a line of its own, above the message. */
const SYNTAX_PLACE = new RegExp(`^${FILE_AND_LINE}$`);
/** Such as `at choose (/home/ada/strategy.cjs:3:9)`. */
const STACK_FRAME = new RegExp(String.raw`^\s+at (?:.*? )??\(?${FILE_AND_LINE}:\d+\)?$`);

/** Finds where in a user's own files something happened. */
export class PlaceFinder {
  readonly #modulePath: string;
  readonly #appFolder: string;

  constructor(modulePath: string, appFolder: string) {
    this.#modulePath = modulePath;
    this.#appFolder = appFolder;
  }

  get moduleName(): string {
    return basename(this.#modulePath);
  }

  /** The first place in a stack trace that is in neither Boxcars nor an installed package. */
  findInStack(stack: string | undefined): string | undefined {
    for (const text of String(stack).split(/\r?\n/)) {
      const { file, line } = (SYNTAX_PLACE.exec(text) ?? STACK_FRAME.exec(text))?.groups ?? {};
      const place = file && this.#namePlace(file, Number(line));
      if (place) return place;
    }
    return undefined;
  }

  /** A syntax error that `import()` throws does not say where it is. Node does print that when nothing catches it. */
  findByLoadingAgain(): string | undefined {
    const program = `import ${JSON.stringify(pathToFileURL(this.#modulePath).href)};`;
    const args = ['--no-warnings', '--input-type=module', '--eval', program];
    const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', windowsHide: true });
    return this.findInStack(stderr);
  }

  /** `throw 'oops'` records no stack, so the call is made again under the debugger, which sees where it throws. */
  findByCallingAgain(call: () => unknown): string | undefined {
    const session = new Session();
    const filesById = new Map<string, string>();
    let place: string | undefined;
    session.on('Debugger.scriptParsed', ({ params }) => filesById.set(params.scriptId, params.url));
    session.on('Debugger.paused', ({ params }) => {
      const location = params.callFrames[0]?.location;
      const file = location && filesById.get(location.scriptId);
      // The debugger counts lines from 0.
      if (file) place = this.#namePlace(file, location.lineNumber + 1);
    });
    session.connect();
    session.post('Debugger.enable');
    session.post('Debugger.setPauseOnExceptions', { state: 'all' });
    try {
      call();
    } catch {
      // The caller has what was thrown already.
    }
    session.disconnect();
    return place;
  }

  /** Undefined for a file of Boxcars or of an installed package. */
  #namePlace(file: string, line: number): string | undefined {
    const path = file.startsWith('file://') ? fileURLToPath(file) : file;
    const isOthersCode = path.startsWith(this.#appFolder) || path.includes('node_modules');
    if (isOthersCode && path !== this.#modulePath) return undefined;
    return `${basename(path)}, line ${line}`;
  }
}

function describe(thrown: unknown): string {
  return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
}

const CHANGED_THE_POSITION = /read only property|object is not extensible|Cannot delete property/;

/** `call` does again what threw, where that can be done. */
export function explainThrown(thrown: unknown, places: PlaceFinder, call?: () => unknown): Fault {
  const threw = makeSentence(`It threw ${describe(thrown)}`);
  if (!(thrown instanceof Error)) {
    const place = call && places.findByCallingAgain(call);
    return { cause: threw, place: place ?? places.moduleName };
  }
  const remedy = CHANGED_THE_POSITION.test(threw) ? ' The position is read-only, so make a copy and change that.' : '';
  return { cause: threw + remedy, place: places.findInStack(thrown.stack) ?? places.moduleName };
}

const EXPORT_IN_COMMONJS = /Unexpected token 'export'|Cannot use import statement outside a module/;
const COMMONJS_IN_MODULE = /\b(module|exports|require) is not defined/;

/** A sentence with the remedy, where the fault is in the kind of file and not in its code. */
function explainWrongKind({ code, message }: NodeJS.ErrnoException, path: string): string | undefined {
  const extension = extname(path);
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?ts"/.test(message)) {
    return `Node ${process.versions.node} cannot load TypeScript. Compile it to JavaScript, or use Node 22.18 or later.`;
  }
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && message.includes(path)) {
    return `Node cannot load a file that ends in ${extension}. Rename it to end in .mjs.`;
  }
  if (EXPORT_IN_COMMONJS.test(message) && extension !== '.mjs') {
    return 'It uses export or import, but Node reads it as CommonJS. Rename it to end in .mjs, or use module.exports.';
  }
  if (COMMONJS_IN_MODULE.test(message)) {
    return 'It uses module.exports or require, but Node reads it as an ES module. Rename it to end in .cjs, or use export default.';
  }
  return undefined;
}

export function explainLoadError(thrown: unknown, path: string, places: PlaceFinder): Fault {
  if (!(thrown instanceof Error)) return explainThrown(thrown, places);
  let place = places.findInStack(thrown.stack);
  if (!place && thrown instanceof SyntaxError) place = places.findByLoadingAgain();
  const cause = explainWrongKind(thrown, path) ?? makeSentence(`It could not be loaded: ${describe(thrown)}`);
  return { cause, place: place ?? places.moduleName };
}
