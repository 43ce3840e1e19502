// The thread in which a user's JavaScript module runs. A `ModuleRunner` starts it and sends it tasks.
import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type {
  Criteria,
  Judge,
  ModuleQuestion,
  StrategyQuestion,
  Study,
  UserStrategy,
} from '../../core/contract/judge.js';
import { loadStrategy } from './load-module.js';
import { FieldChecker } from './missing-fields.js';
import { explainThrown, PlaceFinder } from './module-errors.js';
import { onRandomness } from './randomness.js';
import { ANSWERS_CHANGE, makeSentence } from './requests.js';
import { allowMorePrinting, discardOutput, forwardOutput, send, stop, warn } from './thread-reports.js';

export interface ThreadData {
  readonly gameId: string;
  readonly path: string;
  /** These two are shared with the runner, which reads them to say where the module had got to. */
  readonly note: Int32Array;
  readonly hasBeenAsked: Int32Array;
}

export type ThreadTask =
  | { readonly kind: 'study'; readonly criteria: Criteria }
  | { readonly kind: 'recheck'; readonly sample: readonly AnsweredQuestion[] }
  | { readonly kind: 'choose-move'; readonly question: StrategyQuestion };

export interface AnsweredQuestion extends ModuleQuestion {
  /** The place of the move that the module took, among the legal ones. */
  readonly place: number;
}

export interface Studied {
  readonly study: Study;
  readonly sample: readonly AnsweredQuestion[];
}

/** The same strategy, made to report its own faults. */
function supervise(strategy: UserStrategy, judge: Judge, places: PlaceFinder): UserStrategy {
  const { note, hasBeenAsked }: ThreadData = workerData;
  return (position, moves) => {
    judge.writeNote(position, note);
    hasBeenAsked[0] = 1;
    let answer: unknown;
    try {
      answer = strategy(position, moves);
    } catch (error) {
      stopForError(error, places, strategy, position, moves);
    }
    if (answer === undefined) warnOfMissingFields(strategy, places, position, moves);
    if (typeof answer === 'object' && answer instanceof Promise)
      stop({ cause: 'It answered with a promise, so take away its async.' });
    return answer;
  };
}

/** This is apart from its caller, since a closure there would slow each of millions of calls. */
function stopForError(
  error: unknown,
  places: PlaceFinder,
  strategy: UserStrategy,
  position: unknown,
  moves: unknown[],
): never {
  warnOfMissingFields(strategy, places, position, moves);
  return stop(explainThrown(error, places, () => strategy(position, moves)));
}

/** The same strategy, made to warn when it reads a field that does not exist. That makes it several times slower. */
function checkFields(strategy: UserStrategy, places: PlaceFinder): UserStrategy {
  const checker = new FieldChecker((cause) => warn({ cause, place: places.findInStack(new Error().stack) }));
  return (position, moves) => strategy(checker.prepare(position), moves);
}

/** A field that does not exist is often why a call went wrong, so that call is made again with its fields checked. */
function warnOfMissingFields(strategy: UserStrategy, places: PlaceFinder, position: unknown, moves: unknown[]): void {
  discardOutput();
  try {
    checkFields(strategy, places)(position, moves);
  } catch {
    // The first call's fault is the one to report.
  }
}

/** The tiles of a move may come in any order. */
function isSameMove(move: unknown, answer: unknown): boolean {
  if (!Array.isArray(move) || !Array.isArray(answer)) return move === answer;
  return move.length === answer.length && move.every((tile) => answer.includes(tile));
}

function chooseMove(strategy: UserStrategy, { position, moves, spellings }: StrategyQuestion): string {
  const answer = strategy(position, structuredClone([...moves]));
  const spelling = spellings[moves.findIndex((move) => isSameMove(move, answer))];
  if (spelling !== undefined) return spelling;
  const legal = JSON.stringify(moves);
  return stop({ cause: makeSentence(`A strategy answers one of the legal moves, ${legal}, not ${inspect(answer)}`) });
}

/** The solvers' own messages say only what is wrong. */
function addRemedy(cause: string): string {
  if (cause.includes('same answer')) return `${cause} Take out any variable that a call changes.`;
  return /not (undefined|null)\.$/.test(cause) ? `${cause} Make every way through the function return a move.` : cause;
}

function findPlaceOfAnswer(strategy: UserStrategy, { position, moves }: ModuleQuestion): number {
  // The module may sort or change the moves that it is given.
  const copies = moves.map((move) => (Array.isArray(move) ? [...move] : move));
  const answer = strategy(position, copies);
  return moves.findIndex((move) => isSameMove(move, answer));
}

/** A fresh copy must give the same answers as the first. It starts with one that is unlike the first copy's first. */
function recheck(strategy: UserStrategy, sample: readonly AnsweredQuestion[]): void {
  const opening = sample.findLast(({ place }) => place !== sample[0]?.place);
  for (const question of opening ? [opening, ...sample] : sample) {
    if (findPlaceOfAnswer(strategy, question) !== question.place) stop({ cause: ANSWERS_CHANGE });
  }
}

function studyModule(strategy: UserStrategy, judge: Judge, criteria: Criteria): Studied {
  try {
    const study = judge.study(criteria, strategy);
    const sample = judge
      .listSample(criteria)
      .map((question) => ({ ...question, place: findPlaceOfAnswer(strategy, question) }));
    return { study, sample };
  } catch (error) {
    if (error instanceof Error && typeof error.cause === 'string')
      stop({ cause: addRemedy(makeSentence(error.cause)) });
    throw error;
  }
}

export async function serveModule(mainFile: string, loadJudge: (gameId: string) => Promise<Judge>): Promise<void> {
  const { gameId, path, hasBeenAsked }: ThreadData = workerData;
  const judge = await loadJudge(gameId);
  const places = new PlaceFinder(path, dirname(mainFile));
  process.on('uncaughtException', (error) => stop(explainThrown(error, places)));

  async function start(isWatched: boolean): Promise<UserStrategy> {
    if (isWatched) forwardOutput();
    else discardOutput();
    // Asking again cannot catch a coin that is tossed only once, as the module loads.
    onRandomness((name, stack) => {
      const place = places.findInStack(stack);
      // Some packages make themselves a random ID as they load, which has nothing to do with the moves.
      if (!place && !hasBeenAsked[0]) return;
      const cause = `It called ${name}, and no figure is exact for a strategy that answers at random. Choose by a rule instead.`;
      if (isWatched) warn({ cause: `${cause} "boxcars compare" will refuse it.`, place });
      else stop({ cause, place });
    });
    return supervise(await loadStrategy(path, places), judge, places);
  }

  function doTask(loaded: UserStrategy, task: ThreadTask): unknown {
    if (task.kind === 'study') return studyModule(loaded, judge, task.criteria);
    const checked = checkFields(loaded, places);
    if (task.kind === 'choose-move') return chooseMove(checked, task.question);
    return recheck(checked, task.sample);
  }

  let strategy: UserStrategy | undefined;
  parentPort?.on('message', async (task: ThreadTask) => {
    allowMorePrinting();
    strategy ??= await start(task.kind === 'choose-move');
    send({ kind: 'done', value: doTask(strategy, task) });
  });
}
