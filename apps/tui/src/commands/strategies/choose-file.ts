// Which file of a project is the strategy. A wrong guess would be a wrong mark, so any real doubt is a refusal.

import { basename, dirname, extname } from 'node:path';
import type { Starters } from '../../core/contract/judge.js';
import { Failure } from '../../core/errors.js';
import { prefer } from '../../core/lists.js';
import { isArchive, KINDS_OF_FILE, type Language } from '../../storage/node/strategy-files.js';
import { listOf } from '../../text/phrases.js';
import { isUnchanged, stripComments } from './source-text.js';

export interface ProjectFile {
  /** From the top of the project. */
  readonly name: string;
  /** Undefined for a file that is not code. */
  readonly language: Language | undefined;
  /** Empty unless it is source. */
  readonly text: string;
}

interface CodeFile {
  readonly name: string;
  readonly language: Language;
  /** Without its comments. */
  readonly code: string;
  readonly isStarter: boolean;
}

export interface ChosenFile {
  readonly name: string;
  readonly warnings: readonly string[];
}

const STARTER_NAME = /^strategy(\.\w+)?$/i;
const TEST = /(^|\/)(__)?tests?(__)?\/|(^|\/)test_[^/]*$|(_test|\.test|\.spec|Tests?)\.\w+$/;
const BUILT = /(^|\/)(bin|build|dist|out|target)\//;
const EARLIER_WORK = /(^|[^a-z])(old|backups?|bak|archive|draft|previous|orig(inal)?|starter)([^a-z]|$)/i;
const LATER_WORK = /strateg|final|new|fixed|latest|submi|v\d/i;
const IDE_TEMPLATE = /Hello,? world|Hello and welcome|print_hi\(/i;
const DEFINES_CHOOSE = /(def|function|\[\]|String) +choose *\(/;

/** What a file must have to be run by itself. */
const SIGNS_OF_A_PROGRAM: Readonly<Record<Language, readonly RegExp[]>> = {
  python: [/\bstdin\b|\binput *\(|\bfileinput\b|\bopen\(0/],
  java: [/\bvoid +main *\(/, /\bSystem\.in\b|\bFileDescriptor\.in\b|\breadln\b/],
  javascript: [/\bexports?\b/],
  executable: [],
};

const MOST_NAMED = 8;

function listNames(files: readonly { readonly name: string }[]): string {
  const names = files.map(({ name }) => name);
  const hidden = names.length - MOST_NAMED;
  return listOf(hidden > 0 ? [...names.slice(0, MOST_NAMED), `${hidden} more`] : names);
}

const hasStartersName = ({ name }: CodeFile): boolean => STARTER_NAME.test(basename(name));
const isProgram = ({ language, code }: CodeFile): boolean =>
  SIGNS_OF_A_PROGRAM[language].every((sign) => sign.test(code));

/** Whether one file imports another, or in Java names its class. */
function uses(user: CodeFile, used: CodeFile): boolean {
  const stem = basename(used.name, extname(used.name));
  if (user.language !== used.language || basename(user.name) === basename(used.name)) return false;
  const lines = user.code
    .split('\n')
    .filter((line) => user.language === 'java' || /\b(import|from|require)\b/.test(line));
  const words = lines.join(' ').split(/[^\p{L}\p{N}_$-]+/u);
  const declaresIt = user.language === 'java' && words.some((word, at) => word === stem && words[at - 1] === 'class');
  return words.includes(stem) && !declaresIt;
}

/** The files that could be the work. One that cannot run is among them, so that an older one is not marked in its place. */
function listCandidates(files: readonly CodeFile[]): readonly CodeFile[] {
  const programs = files.filter(isProgram);
  function isCandidate(file: CodeFile): boolean {
    if (programs.includes(file) && (file.language !== 'javascript' || hasStartersName(file))) return true;
    const isHelper = programs.some((program) => uses(program, file));
    return !isHelper && (programs.includes(file) || hasStartersName(file) || DEFINES_CHOOSE.test(file.code));
  }
  const candidates = files.filter(isCandidate);
  if (candidates.length > 0) return candidates;
  return files.filter((file) => !IDE_TEMPLATE.test(file.code) && !files.some((other) => uses(other, file)));
}

/** A file with the starter's name wins, unless it has been put aside or another's name says that it came later. */
function findByName(candidates: readonly CodeFile[]): CodeFile | undefined {
  const [named, ...alike] = candidates.filter(hasStartersName);
  if (!named || alike.length > 0 || EARLIER_WORK.test(dirname(named.name))) return undefined;
  const mayBeLater = ({ name }: CodeFile): boolean =>
    LATER_WORK.test(name.replace(dirname(named.name), '')) && !EARLIER_WORK.test(name);
  return candidates.some((other) => other !== named && mayBeLater(other)) ? undefined : named;
}

function explainNoStrategy(files: readonly ProjectFile[]): string {
  const archives = files.filter(({ name }) => isArchive(name));
  if (archives.length > 0) return `The folder has its work in ${listNames(archives)}. Unpack that there.`;
  const found = files.length > 0 ? `no strategy file, only ${listNames(files)}` : 'no files';
  return `The folder has ${found}. ${KINDS_OF_FILE} Hand one in.`;
}

/** Throws a `Failure` that says what to do, unless one file is clearly the strategy. */
export function chooseFile(files: readonly ProjectFile[], starters: Starters): ChosenFile {
  const codeFiles = files.flatMap(({ name, language, text }): CodeFile[] => {
    if (!language) return [];
    return [{ name, language, code: stripComments(text, language), isStarter: isUnchanged(text, language, starters) }];
  });
  let candidates = listCandidates(prefer(codeFiles, ({ name }) => !TEST.test(name)));
  candidates = prefer(candidates, ({ isStarter }) => !isStarter);
  candidates = prefer(candidates, ({ name }) => !BUILT.test(name));

  const [first] = candidates;
  const hasPackedWork = first?.isStarter && files.some(({ name }) => isArchive(name));
  if (!first || hasPackedWork) throw new Failure(explainNoStrategy(files));
  const chosen = candidates.length === 1 ? first : findByName(candidates);
  if (!chosen)
    throw new Failure(
      `The folder has several strategy files: ${listNames(candidates)}. Keep one, or name the one to run.`,
    );

  const warnings: string[] = [];
  const rivals = candidates.filter((file) => file !== chosen && file.language !== 'executable');
  if (rivals.length > 0) warnings.push(`${chosen.name} was marked, and not ${listNames(rivals)}.`);
  if (chosen.isStarter) warnings.push(`${chosen.name} is the starter, unchanged.`);
  return { name: chosen.name, warnings };
}
