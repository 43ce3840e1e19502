import { rankEntries } from '../../core/analysis/ranking.js';
import type { Flags } from '../../core/contract/commands.js';
import type { Game } from '../../core/contract/game.js';
import type { CompareCommand } from '../../core/contract/judge.js';
import { Failure, UsageError } from '../../core/errors.js';
import { makeRankingCsv, makeRankingJson, type Results, reportRanking } from '../../reports/ranking.js';
import { prepareMarksFolder, writeMarksFolder } from '../../storage/node/marks-folder.js';
import { counted, listOf } from '../../text/phrases.js';
import type { Context } from '../context.js';
import { workOutAnswer } from '../game-command.js';
import { printCsv, wantsCsv } from '../shell/csv.js';
import { countLanes, holdContest } from './contest.js';
import { findSources, isPaperwork } from './entries.js';
import { JudgeClient } from './judge-client.js';
import { makeMarksFiles } from './marks.js';
import { checkGame } from './other-game.js';
import type { JudgeJob, Reply } from './requests.js';

const MOST_STRATEGIES = 100;

async function runAlone<Value>({ mainFile, services }: Context, game: Game, job: JudgeJob): Promise<Reply<Value>> {
  const client = new JudgeClient(mainFile, game.id);
  const reply = await client.send<Value>(job);
  await client.close();
  return job.kind === 'study-file' ? checkGame(reply, job.submission.file, game, services.modules) : reply;
}

export async function compareStrategies(
  context: Context,
  game: Game,
  command: CompareCommand,
  flags: Flags,
  words: readonly string[],
): Promise<void> {
  const { shell } = context;
  const isCsv = wantsCsv(flags);
  const judge = await command.loadJudge();
  const listed = await findSources(words, command, flags);
  const paperwork = listed.every(isPaperwork) ? [] : listed.filter(isPaperwork);
  const sources = listed.filter((source) => !paperwork.includes(source));
  if (sources.length > MOST_STRATEGIES) {
    throw new UsageError(`Compare at most ${MOST_STRATEGIES} strategies at once, not ${sources.length}.`);
  }
  const criteria = await workOutAnswer(context, game, { ...command, answer: judge.chooseCriteria }, flags);
  // A contest can take minutes, so a folder that will not do is refused before it.
  const folder = flags.out?.toString();
  if (folder !== undefined) prepareMarksFolder(folder);

  const playEachOther = judge.playAgainstAll !== undefined;
  const bar = shell.progressBar('Comparing');
  bar.show(0);
  const { entries, perfect } = await holdContest(
    {
      criteria,
      playEachOther,
      lanes: countLanes(),
      run: (job) => runAlone(context, game, job),
      showProgress: bar.show,
    },
    sources,
  );
  bar.clear();

  const results: Results = { game, criteria, perfect, ranking: rankEntries(criteria, entries, playEachOther) };
  // These are written first, since a reader such as `head` may end the run while the table is printed.
  if (folder !== undefined) writeMarksFolder(folder, makeMarksFiles(results));
  const view = { width: shell.measureWidth(), hasBars: !shell.isPlain };
  if (isCsv) await printCsv(makeRankingCsv(results));
  else shell.answer(makeRankingJson(results), () => reportRanking(results, view));

  for (const { shortName, warnings } of entries) {
    for (const warning of warnings) shell.warn(`${shortName}: ${warning}`);
  }
  if (paperwork.length > 0) shell.note(`Left out, as no strategy: ${listOf(paperwork.map(({ name }) => name))}.`);
  if (folder !== undefined)
    shell.note(`Wrote marks.csv and ${counted(entries.length, 'page')} of feedback in ${folder}.`);
  const failed = entries.filter(({ error }) => error !== null).map(({ shortName }) => shortName);
  if (failed.length > 0) throw new Failure(`There is no result for ${listOf(failed)}.`);
}
