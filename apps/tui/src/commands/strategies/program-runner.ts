import type { Game } from '../../core/contract/game.js';
import type { Criteria, Judge, Questions, StrategyQuestion, Study, UserStrategy } from '../../core/contract/judge.js';
import { Failure } from '../../core/errors.js';
import { makeRandomIndex } from '../../core/learn/picking.js';
import { range } from '../../core/lists.js';
import { explainError, isMissing } from '../../storage/failures.js';
import type { StrategyFile } from '../../storage/node/strategy-files.js';
import { counted, listOf, withCommas } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import { type Launch, prepareLaunch, readCrash } from './languages.js';
import { TimeLimit } from './processes.js';
import { type Run, runProgram } from './program-run.js';
import { fail, makeSentence, type Reply, type Runner, type Submission, succeed } from './requests.js';

const MOST_SAMPLED = 200_000;
/** The first positions are always in the sample, since a program that remembers had the least to remember then. */
const FIRST_SAMPLED = 20_000;
const NOTES_IN_AN_ERROR = 3;

/** The numbers of the positions to ask about again, in a mixed order that is the same every time. */
function pickSample(count: number): number[] {
  const size = Math.min(count, MOST_SAMPLED);
  const gap = (count - FIRST_SAMPLED) / (size - FIRST_SAMPLED);
  const draw = makeRandomIndex('sample');
  const drawn = range(0, size - 1).map((place) => {
    const isSpread = count > size && place >= FIRST_SAMPLED;
    const number = isSpread ? FIRST_SAMPLED + Math.floor((place - FIRST_SAMPLED) * gap) : place;
    return { number, order: draw(size) };
  });
  return drawn.sort((left, right) => left.order - right.order).map(({ number }) => number);
}

function selectQuestions(all: Questions, numbers: readonly number[]): Questions {
  const getNumber = (place: number): number => numbers[place] as number;
  return {
    count: numbers.length,
    writeLine: (place) => all.writeLine(getNumber(place)),
    listMoves: (place) => all.listMoves(getNumber(place)),
    describe: (place) => all.describe(getNumber(place)),
  };
}

function explainWrongLine(line: string, questions: Questions, answered: number): string {
  const remedy = 'Print only moves to standard output, and anything else to standard error.';
  if (answered === questions.count) return `It printed ${quoted(line)} after its last move. ${remedy}`;
  const printed = line === '' ? 'an empty line' : quoted(line);
  const legal = listOf(questions.listMoves(answered).map(quoted), 'or');
  return `It printed ${printed}, and the move must be ${legal}. The position was ${questions.describe(answered)}. ${remedy}`;
}

function explainNoStart(error: Error): string {
  // The file itself was found a moment ago.
  if (isMissing(error)) {
    return 'It could not be started, because the program that its first line names was not found. Check that line, and save the file with Unix line ends.';
  }
  return makeSentence(`It could not be started: ${explainError(error)}`);
}

function quoteLastNotes(notes: readonly string[]): string {
  if (notes.length === 0) return '';
  return ` ${makeSentence(`Its last notes were: ${notes.slice(-NOTES_IN_AN_ERROR).join(' / ')}`)}`;
}

/** Why a run gave no result. Undefined if it answered every question. */
function explainFailure(file: StrategyFile, questions: Questions, run: Run, timeLimit: TimeLimit): string | undefined {
  const { ending, notes } = run;
  const answered = run.answers.length;
  const isComplete = answered === questions.count;
  const progress = `${withCommas(answered)} of ${counted(questions.count, 'position')}`;

  if (ending.kind === 'not-started') return explainNoStart(ending.error);
  if (ending.kind === 'wrong-line') return explainWrongLine(ending.line, questions, answered) + quoteLastNotes(notes);
  if (ending.kind === 'time-up') {
    const state = isComplete ? 'It must end when its input ends.' : `Its answers to ${progress} had arrived.`;
    return `${timeLimit.message} ${state}${quoteLastNotes(notes)}`;
  }
  // A beginner's loop often ends by reading past the end of the input, and crashing. Its answers are still good.
  if (isComplete) return undefined;

  const next = `The first position with no answer was ${questions.describe(answered)}.`;
  const crash = ending.code === 0 ? undefined : readCrash(file, notes);
  if (crash) {
    const cause = crash.hasRun ? `${crash.cause} ${next}` : crash.cause;
    return crash.place ? `${cause} See ${crash.place}.` : cause;
  }
  if (ending.code === 0) {
    const remedy =
      'A program must print one move for every line, until its input ends. "boxcars starter" prints one that does.';
    return `It ended after answering ${progress}. ${remedy}${quoteLastNotes(notes)}`;
  }
  const exit = ending.signal ? `was ended by ${ending.signal}` : `exited with code ${ending.code}`;
  return `It ${exit} after answering ${progress}. ${next}${quoteLastNotes(notes)}`;
}

/** Runs a Python file, a Java file or an executable, which reads positions and prints moves. */
export class ProgramRunner implements Runner {
  readonly #game: Game;
  readonly #judge: Judge;
  readonly #file: StrategyFile;
  readonly #seconds: number;
  #launch: Launch | undefined;

  constructor(game: Game, judge: Judge, { file, seconds }: Submission) {
    this.#game = game;
    this.#judge = judge;
    this.#file = file;
    this.#seconds = seconds;
  }

  async study(criteria: Criteria): Promise<Reply<Study>> {
    const questions = this.#judge.listQuestions(criteria);
    const timeLimit = new TimeLimit(this.#seconds);
    const first = await this.#ask(questions, timeLimit);
    if (!first.ok) return first;

    const sample = pickSample(questions.count);
    const second = await this.#ask(selectQuestions(questions, sample), timeLimit);
    if (!second.ok) return fail(`It was started again, and asked in another order. ${second.error}`, second);

    const changed = sample.find((number, place) => second.value[place] !== first.value[number]);
    if (changed !== undefined) {
      const rule = 'A strategy must always give the same answer to the same position.';
      const cause = 'This one remembers earlier lines, or answers at random.';
      return fail(`${rule} ${cause} The position was ${questions.describe(changed)}.`, second);
    }

    const answers = first.value;
    const playAsAnswered: UserStrategy = (position, moves) => moves[answers[questions.findNumber(position)] as number];
    return succeed(this.#judge.study(criteria, playAsAnswered));
  }

  /** Starts the program for this one position, since it need not answer until its input ends. */
  async chooseMove({ line, spellings, description }: StrategyQuestion): Promise<Reply<string>> {
    const questions: Questions = {
      count: 1,
      writeLine: () => line,
      listMoves: () => spellings,
      describe: () => description,
    };
    const reply = await this.#ask(questions, new TimeLimit(this.#seconds));
    if (!reply.ok) return reply;
    const [place = 0] = reply.value;
    return succeed(spellings[place] as string, reply);
  }

  async #ask(questions: Questions, timeLimit: TimeLimit): Promise<Reply<Uint8Array>> {
    try {
      this.#launch ??= prepareLaunch(this.#file);
    } catch (error) {
      if (error instanceof Failure) return fail(error.message);
      throw error;
    }
    const run = await runProgram(this.#game, this.#launch, questions, timeLimit);
    const remarks = { warnings: [], notes: run.notes };
    const error = explainFailure(this.#file, questions, run, timeLimit);
    return error === undefined ? succeed(run.answers, remarks) : fail(error, remarks);
  }
}
