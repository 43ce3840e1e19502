import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rankEntries } from '../../core/analysis/ranking.js';
import { holdContest } from './contest.js';
import { shortenNames } from './entries.js';
import { fail, succeed } from './requests.js';

const criteria = {
  columns: [
    { key: 'chance', unit: 'chance' },
    { key: 'own', unit: 'score' },
  ],
};

// A toy game in which a strategy is only its strength. Each result shows whose it is, so none can be lost or swapped.
const chanceToWin = (first, second) => (first + 1) / (first + second + 1);
const findingsFor = (strength) => ({ figures: { chance: strength / 100, own: strength }, slips: [], weaknesses: [] });

function doToyJob(job) {
  if (job.kind === 'study-built-in') return succeed({ ...findingsFor(100), answers: 100 });
  if (job.kind === 'play-against-all') {
    const wins = (own) => job.all.map((other) => chanceToWin(own, other));
    return succeed(job.batch.map((own) => ({ ...findingsFor(own), wins: wins(own) })));
  }
  const strength = job.submission.seconds;
  return isBroken(strength) ? fail(`Broken ${strength}.`) : succeed({ ...findingsFor(strength), answers: strength });
}

const isBroken = (strength) => strength % 5 === 0;

it('gives every entry its own result, however many there are and in whatever order the jobs end', async () => {
  const strengthLists = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 25, size: 'max' });
  const law = async (strengths, lanes, playEachOther, scheduler) => {
    const named = strengths.map((strength, index) => ({
      name: `entry${index}`,
      source: { kind: 'file', submission: { seconds: strength } },
    }));
    const run = scheduler.scheduleFunction(async (job) => doToyJob(job));
    const contest = holdContest({ criteria, playEachOther, lanes, run, showProgress: () => {} }, named);
    const { entries } = await scheduler.waitFor(contest);
    const ranking = rankEntries(criteria, entries, playEachOther);

    const working = strengths.filter((strength) => !isBroken(strength));
    expect(ranking.entries.map(({ name, figures, error, rank }) => [name, figures.own, error, rank])).toEqual(
      strengths.map((strength, index) => {
        if (isBroken(strength)) return [`entry${index}`, null, `Broken ${strength}.`, null];
        return [`entry${index}`, strength, null, 1 + working.filter((other) => other > strength).length];
      }),
    );
    const expectedWin = (first, second) => (isBroken(first) || isBroken(second) ? null : chanceToWin(first, second));
    const wins = strengths.map((first) => strengths.map((second) => expectedWin(first, second)));
    expect(ranking.wins).toEqual(playEachOther ? wins : undefined);
  };
  const lanes = fc.integer({ min: 1, max: 4 });
  await fc.assert(fc.asyncProperty(strengthLists, lanes, fc.boolean(), fc.scheduler(), law), { seed: 1 });
});

it.each([
  [
    ['class/ada/Strategy.java', 'class/bo/Strategy.java'],
    ['ada', 'bo'],
  ],
  [
    ['class/ada/a.py', './class/bo/b.py', 'low'],
    ['ada/a.py', 'bo/b.py', 'low'],
  ],
  [
    ['class/ada', 'class/bo/'],
    ['ada', 'bo'],
  ],
  [['class/ada/a.py'], ['a.py']],
  [
    ['class/low/a.py', 'class/bo/a.py', 'low'],
    ['class/low/a.py', 'bo', 'low'],
  ],
  [
    ['a.py', '/elsewhere/b.py'],
    ['a.py', 'elsewhere/b.py'],
  ],
])('shortens %j to %j', (names, short) => {
  const entries = names.map((name) => ({ name, source: { kind: name === 'low' ? 'built-in' : 'file' } }));
  expect(shortenNames(entries)).toEqual(short);
});
