// One job of `compare`, in a process of its own. A user's module gets a thread inside that, so that the process's main
// thread stays free to watch the clock and the memory, and to say where the module had got to.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Judge, Study, UserStrategy } from '../../core/contract/judge.js';
import { messageOf } from '../../core/errors.js';
import { whyUnreadable } from '../../storage/causes.js';
import { counted } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import type { Installation } from '../context.js';
import type { Failed, JudgeRequest, ModuleJob } from './jobs.js';
import { JUDGE_FLAG } from './judge-flag.js';

const MOST_MEGABYTES = 400;
const WATCH_MS = 20;
// The judge's note of the position comes first in the shared slots.
const HAS_BEEN_ASKED = 8;

const sentence = (text: string): string =>
  (text.length > 240 ? `${text.slice(0, 237)}...` : text).replace(/(?<![.?!])$/, '.');

function judgeOf({ modules }: Installation, { game }: JudgeRequest): Promise<Judge> {
  return modules.find((each) => each.game.id === game)?.compare?.loadJudge() as Promise<Judge>;
}

async function studyModule(judge: Judge, { path, terms }: ModuleJob, slots: Int32Array): Promise<void> {
  function fail(cause: string): never {
    parentPort?.postMessage({ error: sentence(cause) });
    return process.exit();
  }
  for (const stream of [process.stdout, process.stderr])
    stream.write = (text) => fail(`It printed ${quoted(String(text).trim())}, and a strategy may only answer`);
  const loaded: { default?: unknown } = await import(pathToFileURL(path).href).catch((error) =>
    fail(`It could not be loaded: ${error}`),
  );
  if (typeof loaded.default !== 'function')
    fail('Its default export must be a function that takes a position and its moves');
  const strategy = loaded.default as UserStrategy;
  // Asking twice can miss a strategy that only now and then tosses a coin.
  Math.random = () => fail('It called Math.random, and no figure is exact for a strategy that answers at random');
  const watched: UserStrategy = (position, moves) => {
    judge.note(position, slots);
    slots[HAS_BEEN_ASKED] = 1;
    const answer = strategy(position, moves);
    return answer instanceof Promise ? fail('It answered with a promise, so take away its async') : answer;
  };
  try {
    parentPort?.postMessage(judge.study(terms, watched));
  } catch (error) {
    fail(
      error instanceof Error && typeof error.cause === 'string'
        ? error.cause
        : `It threw ${error instanceof Error ? error : inspect(error)}`,
    );
  }
}

function watchModule(mainFile: string, judge: Judge, job: ModuleJob): Promise<Study | Failed> {
  const slots = new Int32Array(new SharedArrayBuffer(4 * (HAS_BEEN_ASKED + 1)));
  const tooLarge = `It needed more than its ${MOST_MEGABYTES} MB of memory.`;
  return new Promise((resolve) => {
    const why = whyUnreadable(job.path);
    if (why) return resolve({ error: `It is not built in (${job.builtIn}), and as a file ${why}.` });
    const fail = (cause: string): void =>
      resolve({
        error: `${cause} ${slots[HAS_BEEN_ASKED] ? `The position was ${judge.readNote(slots)}.` : 'That was while it loaded.'}`,
      });
    new Worker(mainFile, {
      argv: [JUDGE_FLAG],
      workerData: { job, slots },
      resourceLimits: { maxYoungGenerationSizeMb: 16 },
    })
      .on('message', (result: Study | Failed) => ('error' in result ? fail(result.error) : resolve(result)))
      .on('error', (error) => fail(sentence(`It threw ${messageOf(error)}`)))
      .on('exit', (code) => fail(`It exited with code ${code}.`));
    setTimeout(
      () => fail(`It was still running after ${counted(job.seconds, 'second')}; --time-limit allows more.`),
      job.seconds * 1000,
    );
    setInterval(() => process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20 && fail(tooLarge), WATCH_MS);
  });
}

export async function serveAsJudge(installation: Installation): Promise<void> {
  if (!isMainThread) {
    const { job, slots }: { job: ModuleJob; slots: Int32Array } = workerData;
    return studyModule(await judgeOf(installation, job), job, slots);
  }
  // With the comparison gone, nothing else would stop a module that loops.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  const [job] = (await once(process, 'message')) as [JudgeRequest];
  const judge = await judgeOf(installation, job);
  if (job.kind === 'module') process.send?.(await watchModule(installation.mainFile, judge, job));
  else if (job.kind === 'built-in') process.send?.(judge.study(job.terms, job.name));
  else process.send?.(job.batch.map((own) => judge.meet?.(job.terms, own, job.all, job.perfect)));
}
