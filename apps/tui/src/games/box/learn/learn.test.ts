import { createPosition, newGame } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import { describe, expect, it } from 'vitest';
import { flipsFor, hasOneDie, oracle, ROWS, rollsFor, sum, without } from '../../../../test/support/box-oracle.js';
import { puzzleOfDay } from '../../../core/learn/picking.js';
import { finish } from '../../../core/task.js';
import { lesson } from '../lesson-strategy.js';
import { explorer, teacher } from './course.js';

const SOLVED = { shut: oracle('shut'), sum: oracle('sum') };
const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const { puzzles, worth } = finish(teacher.prepare());

/** The four sentences as a person would use them, each narrowing the choice. */
function bySentences(up, legal) {
  const keepBest = (flips, merit) => flips.filter((flip) => merit(flip) === Math.max(...flips.map(merit)));
  const keeps = (tile) => (flip) => Number(sum(flip) >= 9 && without(up, flip).includes(tile));
  const covered = (left) =>
    rollsFor(left).filter(([total]) => total >= 5 && total <= 9 && flipsFor(left, total).length).length;
  return [
    (flip) => covered(without(up, flip)),
    (flip) => Number(!hasOneDie(without(up, flip))),
    (flip) => 2 * keeps(7)(flip) || keeps(8)(flip),
    ...[0, 1, 2].map((index) => (flip) => flip[index] ?? 0),
  ].reduce(keepBest, legal)[0];
}

describe("the lessons' rule", () => {
  it('is the strategy `lesson` in every position', () => {
    for (const up of ROWS)
      for (const [roll] of rollsFor(up).filter(([total]) => flipsFor(up, total).length))
        expect(lesson(createPosition({ standing: up, roll }))).toEqual(bySentences(up, flipsFor(up, roll)));
  });

  it("keeps over 97% of perfect play's chance, and says exactly how much", () => {
    const [own, best] = [oracle('shut', { choose: bySentences }).before(FULL), SOLVED.shut.before(FULL)];
    expect(own / best).toBeGreaterThan(0.97);
    expect(solve({ strategy: lesson }).value(newGame())).toBeCloseTo(own, 12);
    expect(worth.match(/[\d.]+(?=%)/g)).toEqual([
      (100 * own).toFixed(2),
      (100 * best).toFixed(2),
      ((100 * own) / best).toFixed(1),
    ]);
  });

  it('gives the one best answer to every question of the lessons', () => {
    for (const code of teacher.lessons.flatMap(({ example, questions }) => [
      example,
      ...questions.map((each) => each.code),
    ])) {
      const { up, roll } = teacher.describe(code);
      const [best, next] = SOLVED.shut.ranked(up, roll);
      expect
        .soft([code, bySentences(up, flipsFor(up, roll)), (next?.value ?? 0) < 0.97 * best.value])
        .toEqual([code, best.flip, true]);
    }
  });
});

describe('the puzzles', () => {
  const solved = puzzles.map(({ code }) => {
    const { up, roll, goal } = teacher.describe(code);
    return { code, up, roll, ranked: SOLVED[goal].ranked(up, roll) };
  });

  it('each have one answer, which the runner-up misses by 5%', () => {
    expect(new Set(puzzles.map(({ code }) => code)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThan(1500);
    for (const { code, ranked } of solved) {
      expect(Math.abs(ranked[0].value - ranked[1].value)).toBeGreaterThanOrEqual(0.05 * ranked[0].value - 1e-12);
      expect(finish(teacher.pose(code)).advise().moves[0].move).toBe(ranked[0].flip.join(' '));
    }
  });

  it('keep their order, so that every version has the same puzzle on a day', () => {
    expect(['2026-12-25', '2027-06-01'].map((date) => puzzleOfDay(puzzles, date).code)).toMatchInlineSnapshot(`
      [
        "13469:9@sum",
        "13567:10@sum",
      ]
    `);
  });

  it('are reached without a move that the coach calls bad', () => {
    const reached = Object.entries({ shut: 0.25, sum: 0.1 }).flatMap(([goal, share]) => {
      const rows = new Map([[`${FULL}`, FULL]]);
      for (const up of rows.values())
        for (const ranked of rollsFor(up).map(([total]) => SOLVED[goal].ranked(up, total)))
          for (const { flip, value } of ranked)
            if (Math.abs(value - ranked[0].value) <= share * ranked[0].value)
              rows.set(`${without(up, flip)}`, without(up, flip));
      return [...rows.keys()];
    });
    expect(solved.filter(({ up }) => !reached.includes(`${up}`))).toEqual([]);
  });

  it('fall to "highest tile first" at the easy end, and not at the hard', () => {
    const descending = (flip) => Number(`0.${flip.toReversed().join('')}`);
    const isHighest = ({ ranked }) => ranked.every(({ flip }) => descending(flip) <= descending(ranked[0].flip));
    const quarter = Math.floor(solved.length / 4);
    expect(puzzles.map(({ rating }) => rating)).toEqual(puzzles.map(({ rating }) => rating).sort((a, b) => a - b));
    expect(solved.slice(0, quarter).filter(isHighest).length / quarter).toBeGreaterThanOrEqual(0.75);
    expect(solved.slice(-quarter).filter(isHighest).length / quarter).toBeLessThanOrEqual(0.1);
  });
});

describe('the explorer', () => {
  const valuationOf = (scenario) => finish(explorer.evaluate(scenario));
  const set = (scenario, label, value) =>
    [...explorer.positionFields(scenario), ...explorer.ruleFields(scenario)]
      .find((field) => field.label === label)
      .with(value);

  it.each(['shut', 'sum'])('gives every roll, its best move and what that leaves, for %s', (goal) => {
    const up = [1, 2, 3, 5, 6, 8];
    const { value, rolls } = valuationOf(set(set(explorer.fromFlags({}, {}), 'Standing', '1 2 3 5 6 8'), 'Goal', goal));
    expect(value).toBeCloseTo(SOLVED[goal].before(up), 12);
    expect(rolls).toMatchObject(
      rollsFor(up).map(([total, ways]) => ({
        name: String(total),
        ways,
        best: SOLVED[goal].ranked(up, total)[0].flip.join(' '),
        value: expect.closeTo(SOLVED[goal].rolled(up, total), 12),
      })),
    );
  });

  it('keeps the roll while the same dice are thrown, and brings new tiles standing', () => {
    const scenario = explorer.fromFlags({ up: '1,2,7', roll: '8' }, {});
    expect(valuationOf(set(scenario, 'Tiles', 11)).position).toBe('Standing: 1 2 7 10 11. Rolled 8.');
    expect(valuationOf(set(scenario, 'Tiles', 6)).position).toBe('Standing: 1 2. About to roll one die.');
  });
});
