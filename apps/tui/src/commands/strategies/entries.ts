// From the words on the command line to the strategies that they name.
import { basename, join, resolve, sep } from 'node:path';
import type { Flags } from '../../core/contract/commands.js';
import type { CompareCommand, Judge, Starters } from '../../core/contract/judge.js';
import { range } from '../../core/lists.js';
import { pickValue } from '../../core/pick-value.js';
import { listProjectFiles } from '../../storage/node/project-files.js';
import {
  exists,
  findLanguage,
  findMeantName,
  identifyFile,
  inspect,
  isPattern,
  matchPattern,
  readSource,
  type StrategyFile,
} from '../../storage/node/strategy-files.js';
import { normaliseTyping } from '../../text/typing.js';
import { chooseFile, type ProjectFile } from './choose-file.js';
import { explainUnusable, type Submission } from './requests.js';

export type Source =
  | { readonly kind: 'built-in'; readonly name: string }
  | {
      readonly kind: 'file';
      readonly submission: Submission;
      /** The file's path, starting as the name was typed. */
      readonly shownPath: string;
      readonly warnings: readonly string[];
    }
  | { readonly kind: 'unusable'; readonly error: string };

export interface NamedSource {
  /** As it was typed, or as a pattern matched it. */
  readonly name: string;
  readonly source: Source;
}

const MODULE_SECONDS = 30;
const PROGRAM_SECONDS = 120;
const MOST_SECONDS = 3600;

function readTimeLimit({ timeLimit }: Flags): number | undefined {
  return timeLimit === undefined ? undefined : pickValue('--time-limit', timeLimit, range(1, MOST_SECONDS));
}

function chooseDefaultSeconds({ language }: StrategyFile): number {
  return language === 'javascript' ? MODULE_SECONDS : PROGRAM_SECONDS;
}

/** A file such as strategy.py.txt is read as what it was meant to be, so that it is found and told of its name. */
function readProjectFile(root: string, name: string): ProjectFile {
  const path = join(root, name);
  const language = findLanguage(findMeantName(path) ?? path);
  return { name, language, text: language && language !== 'executable' ? readSource(path) : '' };
}

function findFile(typed: string, { starters, seconds }: Search): Source {
  try {
    const names = inspect(typed)?.isDirectory() ? listProjectFiles(typed) : undefined;
    const chosen =
      names &&
      chooseFile(
        names.map((name) => readProjectFile(typed, name)),
        starters,
      );
    const shownPath = chosen ? join(typed, chosen.name) : typed;
    const file = identifyFile(shownPath, chosen && typed);
    const submission = { file, seconds: seconds ?? chooseDefaultSeconds(file) };
    return { kind: 'file', submission, shownPath, warnings: chosen?.warnings ?? [] };
  } catch (error) {
    return { kind: 'unusable', error: explainUnusable(error) };
  }
}

const DOCUMENT = /\.(pdf|html?|docx?|odt|rtf|pages|txt|md|csv|xlsx?|json|xml|png|jpe?g|gif|ini|db)$/i;
/** What a course site or an archive adds, beside the students' folders. */
const ADDED_FOLDER = /(^__MACOSX|_assignsubmission_(onlinetext|comments)_?)$/;

/** Whether something that a pattern or a shell has listed among a class's work is nobody's strategy. */
export function isPaperwork({ name, source }: NamedSource): boolean {
  if (source.kind !== 'unusable' || findMeantName(name)) return false;
  return inspect(name)?.isFile() ? DOCUMENT.test(name) : ADDED_FOLDER.test(basename(name));
}

/** What it takes to find strategies. */
interface Search {
  readonly judge: Judge;
  readonly starters: Starters;
  /** The built-in names, for an error. */
  readonly builtIn: string;
  /** From `--time-limit`. */
  readonly seconds: number | undefined;
}

/** One word names one strategy, unless it is a pattern. */
function findSourcesOfWord(word: string, search: Search): NamedSource[] {
  const { judge, builtIn } = search;
  const asBuiltIn = normaliseTyping(word).trim().toLowerCase();
  if (judge.isBuiltIn(asBuiltIn)) return [{ name: word, source: { kind: 'built-in', name: asBuiltIn } }];
  if (exists(word)) return [{ name: word, source: findFile(word, search) }];

  const matches = isPattern(word) ? matchPattern(word) : [];
  if (matches.length > 0) return matches.map((name) => ({ name, source: findFile(name, search) }));

  // Windows hides the .txt that Notepad adds to a name.
  if (exists(`${word}.txt`)) return [{ name: word, source: findFile(`${word}.txt`, search) }];
  const error = isPattern(word)
    ? 'No file or folder matches this pattern.'
    : `It is not built in (${builtIn}), and as a file it does not exist.`;
  return [{ name: word, source: { kind: 'unusable', error } }];
}

/** The strategies that the words of a command name, in order. */
export async function findSources(
  words: readonly string[],
  command: CompareCommand,
  flags: Flags,
): Promise<NamedSource[]> {
  const search: Search = {
    judge: await command.loadJudge(),
    starters: await command.loadStarters(),
    builtIn: command.builtIn,
    seconds: readTimeLimit(flags),
  };
  return words.flatMap((word) => findSourcesOfWord(word, search));
}

function allAgree(paths: readonly (readonly string[])[], place: number): boolean {
  const parts = new Set(paths.map((path) => path.at(place)));
  return parts.size === 1 && paths.every((path) => path.length > 1);
}

/** Drops the parts at the start and at the end that all the paths share. Each keeps at least one part. */
function dropSharedParts(names: readonly string[]): string[] {
  let paths = names.map((name) => resolve(name).split(sep));
  while (allAgree(paths, 0)) paths = paths.map((path) => path.slice(1));
  while (allAgree(paths, -1)) paths = paths.map((path) => path.slice(0, -1));
  return paths.map((path) => path.join('/'));
}

/** Names for people to read: class/ada/Strategy.java and class/bo/Strategy.java become ada and bo. */
export function shortenNames(entries: readonly NamedSource[]): string[] {
  const builtIn = entries.filter(({ source }) => source.kind === 'built-in').map(({ name }) => name);
  const paths = entries.filter(({ source }) => source.kind !== 'built-in').map(({ name }) => name);
  const shortPaths = dropSharedParts(paths);
  return entries.map(({ name, source }) => {
    if (source.kind === 'built-in') return name;
    const short = shortPaths[paths.indexOf(name)] ?? name;
    const isClearer = short !== '' && short.length < name.length && !builtIn.includes(short);
    return isClearer ? short : name;
  });
}
