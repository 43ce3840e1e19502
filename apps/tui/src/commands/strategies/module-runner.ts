import { Worker } from 'node:worker_threads';
import type { Game } from '../../core/contract/game.js';
import {
  type Criteria,
  type Judge,
  NOTE_LENGTH,
  type StrategyQuestion,
  type Study,
} from '../../core/contract/judge.js';
import { messageOf } from '../../core/errors.js';
import { JUDGE_FLAG } from './judge-flag.js';
import type { Fault } from './module-errors.js';
import type { Studied, ThreadData, ThreadTask } from './module-thread.js';
import { IF_ONLY_SLOW, MAY_BE_LOOPING, TimeLimit } from './processes.js';
import { fail, MAY_BE_HOARDING, type Reply, type Runner, type Submission, splitNotes, succeed } from './requests.js';
import type { ThreadMessage } from './thread-reports.js';

const MOST_MEGABYTES = 400;
const MEMORY_CHECK_MS = 20;
const TOO_MUCH_MEMORY = `It needed more than its ${MOST_MEGABYTES} MB of memory. ${MAY_BE_HOARDING}`;

function makeSharedNumbers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

/** Runs a JavaScript module in a thread, and watches its time and its memory from outside. */
export class ModuleRunner implements Runner {
  readonly #judge: Judge;
  readonly #seconds: number;
  readonly #data: ThreadData;
  readonly #thread: Worker;
  readonly #makeFreshRunner: () => ModuleRunner;
  #warnings: string[] = [];
  #printed = '';
  /** Gives the reply to the task in hand. */
  #finish: ((reply: Reply<unknown>) => void) | undefined;
  /** Once the module has failed, every later task gets the same reply. */
  #error: string | undefined;

  constructor(mainFile: string, game: Game, judge: Judge, { file, seconds }: Submission) {
    this.#judge = judge;
    this.#seconds = seconds;
    this.#makeFreshRunner = () => new ModuleRunner(mainFile, game, judge, { file, seconds });
    this.#data = {
      gameId: game.id,
      path: file.path,
      note: makeSharedNumbers(NOTE_LENGTH),
      hasBeenAsked: makeSharedNumbers(1),
    };
    this.#thread = new Worker(mainFile, {
      argv: [JUDGE_FLAG],
      workerData: this.#data,
      // Node's default would let short-lived garbage take much of the memory that a module may use.
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    });
    this.#thread.on('message', (message: ThreadMessage) => this.#receive(message));
    this.#thread.on('error', (error) => this.#failFromOutside(`It stopped: ${messageOf(error)}.`));
    this.#thread.on('exit', (code) => this.#failFromOutside(`It exited with code ${code}.`));
    setInterval(() => {
      if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20) this.#failFromOutside(TOO_MUCH_MEMORY);
    }, MEMORY_CHECK_MS);
  }

  async study(criteria: Criteria): Promise<Reply<Study>> {
    const reply = await this.#run<Studied>({ kind: 'study', criteria });
    if (!reply.ok) return reply;
    const { study, sample } = reply.value;
    // A fresh copy shows whether a first call is set apart. Its fields are checked too, which would slow the study.
    await this.#thread.terminate();
    const again = await this.#makeFreshRunner().#run({ kind: 'recheck', sample });
    return again.ok ? succeed(study, again) : again;
  }

  chooseMove(question: StrategyQuestion): Promise<Reply<string>> {
    return this.#run({ kind: 'choose-move', question });
  }

  async #run<Value>(task: ThreadTask): Promise<Reply<Value>> {
    if (this.#error !== undefined) return fail(this.#error);
    const finished = new Promise<Reply<unknown>>((resolve) => {
      this.#finish = resolve;
    });
    const timeLimit = new TimeLimit(this.#seconds);
    timeLimit.start(() => this.#failFromOutside(`${timeLimit.message} ${MAY_BE_LOOPING} ${IF_ONLY_SLOW}`));
    this.#thread.postMessage(task);
    const reply = await finished;
    timeLimit.stop();

    const remarks = { warnings: this.#warnings, notes: splitNotes(this.#printed) };
    this.#warnings = [];
    this.#printed = '';
    return { ...(reply as Reply<Value>), ...remarks };
  }

  #receive(message: ThreadMessage): void {
    if (message.kind === 'printed') this.#printed += message.text;
    else if (message.kind === 'warning') this.#warnings.push(message.text);
    else if (message.kind === 'failed') this.#fail(message);
    else this.#finish?.(succeed(message.value));
  }

  /** For a fault that only shows from outside, such as a loop that never ends. */
  #failFromOutside(cause: string): void {
    const isLoading = !this.#data.hasBeenAsked[0];
    this.#fail({ cause: isLoading ? `${cause} That was while it loaded.` : cause });
  }

  #fail({ cause, place }: Fault): void {
    const { note, hasBeenAsked } = this.#data;
    const sentences = [cause];
    if (hasBeenAsked[0]) sentences.push(`The position was ${this.#judge.readNote(note)}.`);
    if (place) sentences.push(`See ${place}.`);
    this.#error ??= sentences.join(' ');
    this.#finish?.(fail(this.#error));
  }
}
