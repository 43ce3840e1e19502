// Every claim of every reason in the default box, read back from its words and checked against the rules.
import { createPosition } from '@boxcars/shut-the-box';
import { describe, expect, it } from 'vitest';
import { flipsFor, hasOneDie, oracle, ROWS, rollsFor, sum, without } from '../../../../test/support/box-oracle.js';
import { valuerTo } from '../learn/codes.js';
import { adviceFrom } from './coach.js';

const numbers = (text) => text.match(/[\d.]*\d/g).map(Number);
const waysWhere = (up, test) => sum(rollsFor(up).map(([total, ways]) => (test(flipsFor(up, total)) ? ways : 0)));
/** "4 in 6" or "15 rolls in 36", as ways in 36. */
const waysIn = (text) => {
  const [, count = 0, outOf = 36] = /(\d+)(?: rolls?)? in (\d+)/.exec(text) ?? [];
  return (count * 36) / outOf;
};
const failing = (up) => rollsFor(up).flatMap(([total]) => (flipsFor(up, total).length === 0 ? total : []));
const offered = (up) => sum(rollsFor(up).map(([total]) => flipsFor(up, total).length));
const openers = (up) =>
  rollsFor(up).flatMap(([total]) =>
    flipsFor(up, total).some((flip) => sum(without(up, flip)) <= (hasOneDie(without(up, flip)) ? 6 : 12)) ? total : [],
  );

function checkRisk(text, up) {
  const ways = /every roll/.test(text) ? 36 : waysIn(text);
  expect(ways).toBe(waysWhere(up, (flips) => flips.length === 0));
  expect(text.includes('on one die')).toBe(hasOneDie(up));
  const listed = /a roll of (.*) fails/.exec(text);
  if (listed) expect(numbers(listed[1])).toEqual(failing(up));
  return ways;
}

// Each is given the reason, the rows that the better and the worse move leave, and the solved box.
const CLAIMS = {
  'keep-two-dice'(reason, better, worse, { goal, before, isRunnerUp }) {
    const [, left, kept] = /leaves (\d+) to clear with one die\. \S+ keeps the (.*), and so two dice\.$/.exec(reason);
    expect([hasOneDie(worse), Number(left), numbers(kept)]).toEqual([
      true,
      sum(worse),
      better.filter((tile) => tile > 6),
    ]);
    // Given the second die back, the runner-up would make up half of its loss, and a worse move some of it.
    const regained = Math.abs(FREE[goal].before(worse) - before(worse));
    expect(regained / Math.abs(before(better) - before(worse))).toBeGreaterThan(isRunnerUp ? 0.5 : 0.1);
  },
  'next-roll-risk'(reason, better, worse) {
    const [, own, other] = /^After \S+, (.*)\. After \S+, (.*)\.$/.exec(reason);
    expect(checkRisk(own, better)).toBeLessThan(checkRisk(other, worse));
  },
  finishing(reason, better, worse) {
    const [own, other] = reason.split('; ').map((half) => half.replace(/^after \S+ /i, ''));
    if (own.includes('at once')) {
      const shutting = (up) => waysWhere(up, (flips) => flips.some((flip) => flip.length === up.length));
      expect([waysIn(own), waysIn(other)]).toEqual([shutting(better), shutting(worse)]);
      expect(waysIn(own)).toBeGreaterThan(waysIn(other));
      return;
    }
    for (const [text, up] of [
      [own, better],
      [other, worse],
    ]) {
      const said = text === 'no two can.' ? [] : numbers(text.split('with ')[1]);
      expect(text.includes('different') ? openers(up).length : openers(up)).toEqual(
        text.includes('different') ? said[0] : said,
      );
    }
    expect(openers(better).length).toBeGreaterThan(openers(worse).length);
  },
  'keep-small-tiles'(reason, better, worse) {
    const [, kept, more, fewer] = /keeps the (.*) to fill gaps: .* have (\d+) flips .* against (\d+)/.exec(reason);
    expect(numbers(kept).every((tile) => tile <= 3 && better.includes(tile) && !worse.includes(tile))).toBe(true);
    expect([Number(more), Number(fewer)]).toEqual([offered(better), offered(worse)]);
    expect(Number(more)).toBeGreaterThan(Number(fewer));
  },
  'spend-awkward-tiles'(reason, better, worse) {
    const [, spent, rare, common, kept] =
      /^Spend the (\d) .*?, (.*) could use it next, while (.*) can use the (\d)/.exec(reason);
    const using = (up, tile) => waysWhere(up, (flips) => flips.some((flip) => flip.includes(Number(tile))));
    expect([better.includes(Number(spent)), worse.includes(Number(spent))]).toEqual([false, true]);
    expect([waysIn(rare), waysIn(common)]).toEqual([using(worse, spent), using(better, kept)]);
    expect(waysIn(rare)).toBeLessThan(waysIn(common));
  },
  'roll-by-roll'(reason, better, worse, { goal, rolled }) {
    const [, rolls, own, other] =
      /^A next roll of (.*) makes the difference: (.*?) after \S+ (?:against (.*) after|on)/.exec(reason);
    const scale = goal === 'shut' ? 100 : 1;
    for (const [index, total] of numbers(rolls).entries()) {
      expect(Math.abs(numbers(own)[index] - scale * rolled(better, total))).toBeLessThan(0.0501);
      if (!other) continue;
      expect(Math.abs(numbers(other)[index] - scale * rolled(worse, total))).toBeLessThan(0.0501);
      expect(rolled(better, total) > rolled(worse, total)).toBe(goal === 'shut');
    }
  },
};
const FREE = { shut: oracle('shut', { mayKeepTwoDice: true }), sum: oracle('sum', { mayKeepTwoDice: true }) };

describe.each(['shut', 'sum'])('playing for %s', (goal) => {
  it('every reason, against every worse move, is true and says more than the ranking', () => {
    const solved = { goal, ...oracle(goal) };
    const themes = new Set();
    for (const up of ROWS) {
      for (const [total] of rollsFor(up)) {
        const [best, ...others] = solved.ranked(up, total);
        for (const { flip } of others.filter(({ value }) => Math.abs(value - best.value) > 1e-9)) {
          const { reason, theme, moves } = adviceFrom(
            valuerTo(goal),
            createPosition({ standing: up, roll: total }),
            flip.join(' '),
          );
          const better = without(up, numbers(moves[0].move));
          expect(solved.before(better)).toBeCloseTo(best.value, 12);
          expect(reason).toContain(moves[0].move.replaceAll(' ', '+'));
          try {
            CLAIMS[theme](reason, better, without(up, flip), { ...solved, isRunnerUp: flip === others[0].flip });
          } catch (cause) {
            throw new Error(`${up}, rolled ${total}, against ${flip}: ${reason} ${cause.message}`, { cause });
          }
          themes.add(theme);
        }
      }
    }
    expect([...themes].sort()).toEqual(Object.keys(CLAIMS).sort());
  });
});

it('says that the 7 from 1 to 7 leaves 21 for one die', () => {
  const position = createPosition({ standing: [1, 2, 3, 4, 5, 6, 7], roll: 7 });
  expect(adviceFrom(valuerTo('shut'), position, '7')).toMatchObject({
    theme: 'keep-two-dice',
    reason: expect.stringContaining('Flipping 7 leaves 21 to clear with one die.'),
  });
});
