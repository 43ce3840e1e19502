import { resolve } from 'node:path';
import { rankingOf } from '../../core/analysis/ranking.js';
import type { Game } from '../../core/contract/game.js';
import { type CompareCommand, type Meeting, PERFECT, type Study } from '../../core/contract/judge.js';
import { Failure, UsageError } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import { pickValue } from '../../core/pick-value.js';
import { rankingCsv, rankingReport } from '../../reports/ranking.js';
import { listOf } from '../../text/phrases.js';
import { plainTyping } from '../../text/typing.js';
import type { Context, Flags } from '../context.js';
import { workOutAnswer } from '../game-command.js';
import { printCsv, wantsCsv } from '../shell/csv.js';
import { type Failed, inOwnProcess, type JudgeRequest, onAllCores } from './jobs.js';

const MOST_STRATEGIES = 100;
// A new process takes half a second to reach full speed, so each holds several meetings.
const BATCH = 4;

function sound<Result extends object>(result: Result | Failed | undefined): Result {
  if (result && !('error' in result)) return result;
  throw new Failure(`The comparison could not be finished. ${result?.error}`);
}

/** Studies each strategy once, lets them meet if the game has them play each other, and prints the ranking. */
export async function holdContest(
  context: Context,
  game: Game,
  command: CompareCommand,
  flags: Flags,
  names: readonly string[],
): Promise<void> {
  if (names.length > MOST_STRATEGIES)
    throw new UsageError(`Compare at most ${MOST_STRATEGIES} strategies at once, not ${names.length}.`);
  const isCsv = wantsCsv(flags);
  const seconds = pickValue('--time-limit', flags.timeLimit ?? 30, range(1, 3600));
  const judge = await command.loadJudge();
  const terms = await workOutAnswer(context, game, { ...command, answer: judge.terms }, flags);
  const brief = { game: game.id, terms };

  const sourceOf = (name: string): string => {
    const builtIn = plainTyping(name).trim().toLowerCase();
    return judge.isBuiltIn(builtIn) ? builtIn : resolve(name);
  };
  const sources = [...new Set([PERFECT, ...names.map(sourceOf)])];
  const bar = context.shell.progressBar('Comparing');
  let done = 0;
  async function run<Result>(job: JudgeRequest): Promise<Result | Failed> {
    const result = await inOwnProcess<Result>(context.mainFile, job);
    bar.show(++done / (sources.length + (judge.meet ? Math.ceil(names.length / BATCH) : 0)));
    return result;
  }

  bar.show(0);
  const studies = await onAllCores(sources, (source) =>
    run<Study>(
      judge.isBuiltIn(source)
        ? { ...brief, kind: 'built-in', name: source }
        : { ...brief, kind: 'module', path: source, seconds, builtIn: command.builtIn },
    ),
  );
  const perfect = sound<Study>(studies[0]);
  const studied = names.map((name) => ({ name, outcome: studies[sources.indexOf(sourceOf(name))] as Study | Failed }));
  const all = studied.flatMap(({ outcome }) => ('error' in outcome ? [] : [outcome.answers]));
  const batches = judge.meet ? all.flatMap((_, at) => (at % BATCH === 0 ? [all.slice(at, at + BATCH)] : [])) : [];
  const meetings = (
    await onAllCores(batches, async (batch) =>
      sound<Meeting[]>(await run({ ...brief, kind: 'meeting', batch, all, perfect: perfect.answers })),
    )
  ).flat();
  const entries = studied.map(({ name, outcome }) => ({
    name,
    outcome: 'error' in outcome ? outcome : (meetings.shift() ?? outcome),
  }));
  bar.clear();

  const ranking = rankingOf(terms, entries, judge.meet !== undefined);
  const strategies = ranking.standings.map(({ name, figures, error, rank, slips }) => ({
    name,
    ...figures,
    error,
    rank,
    slips,
  }));
  const json = { strategies, ...(ranking.wins ? { wins: ranking.wins } : { perfect: perfect.figures }) };
  if (isCsv) await printCsv(rankingCsv(terms, ranking));
  else context.shell.answer(json, () => rankingReport(game, terms, ranking, perfect, flags.plain !== true));
  const failed = strategies.filter(({ error }) => error !== null).map(({ name }) => name);
  if (failed.length > 0) throw new Failure(`There is no result for ${listOf(failed)}.`);
}
