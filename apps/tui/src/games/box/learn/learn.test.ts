import { createPosition, newGame } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import { describe, expect, it } from 'vitest';
import {
  hasOneDie,
  listFlips,
  listRolls,
  makeOracle,
  ROWS,
  sum,
  without,
} from '../../../../test/support/box-oracle.js';
import { memoryServices } from '../../../../test/support/memory.js';
import { pickDailyPuzzle } from '../../../core/learn/picking.js';
import { finish } from '../../../core/task.js';
import { lesson, low } from '../lesson-strategy.js';
import { explorer, teacher } from './course.js';

const SOLVED = { shut: makeOracle('shut'), sum: makeOracle('sum') };
const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9];
// The build has run `teacher.prepare`.
const { puzzles, worth } = memoryServices().builtMaterial('box');

const keepBest = (flips, merit) => flips.filter((flip) => merit(flip) === Math.max(...flips.map(merit)));

/** Each rule's sentences as a person would follow them to the letter. A step's merit is higher for a better flip. */
const BY_THE_LETTER = {
  sum: (up) => [
    (flip) => -flip.length,
    (flip) => Number(!hasOneDie(without(up, flip))),
    (flip) => [6, 7, 8].filter((total) => listFlips(without(up, flip), total).length).length,
    (flip) => Number(without(up, flip).includes(7)),
    ...[1, 2, 3].map((place) => (flip) => flip.at(-place) ?? 0),
  ],
  shut(up) {
    const keeps = (tile) => (flip) => Number(sum(flip) >= 9 && without(up, flip).includes(tile));
    const playable = (left) =>
      (hasOneDie(left) ? [5, 6] : [5, 6, 7, 8, 9]).filter((total) => listFlips(left, total).length).length;
    return [
      (flip) => playable(without(up, flip)),
      (flip) => Number(!hasOneDie(without(up, flip))),
      (flip) => 2 * keeps(7)(flip) || keeps(8)(flip),
      ...[0, 1, 2].map((index) => (flip) => flip[index] ?? 0),
    ];
  },
};
const follow = (goal) => (up, legal) => BY_THE_LETTER[goal](up).reduce(keepBest, legal)[0];
const figuresIn = (text) => text.match(/\d+\.\d+/g);

describe("the lessons' rules", () => {
  it.each([
    ['sum', low],
    ['shut', lesson],
  ])('for %s, followed to the letter, is its strategy in every position', (goal, strategy) => {
    for (const up of ROWS)
      for (const [roll] of listRolls(up).filter(([total]) => listFlips(up, total).length))
        expect(strategy(createPosition({ standing: up, roll }))).toEqual(follow(goal)(up, listFlips(up, roll)));
  });

  it('for a low score comes to under 11.85, and says exactly how much', () => {
    const own = makeOracle('sum', { choose: follow('sum') }).before(FULL);
    const highestTile = (_, legal) => BY_THE_LETTER.sum(FULL).slice(4).reduce(keepBest, legal)[0];
    const naive = makeOracle('sum', { choose: highestTile }).before(FULL);
    expect(own).toBeLessThan(11.85);
    expect(solve({ strategy: low, goal: 'sum' }).value(newGame())).toBeCloseTo(own, 12);
    expect(figuresIn(worth[0])).toEqual([own, naive, SOLVED.sum.before(FULL)].map((score) => score.toFixed(2)));
  });

  it("for shutting keeps over 97% of perfect play's chance, and says exactly how much", () => {
    const chanceBy = (goal) => makeOracle('shut', { choose: follow(goal) }).before(FULL);
    const best = SOLVED.shut.before(FULL);
    expect(chanceBy('shut') / best).toBeGreaterThan(0.97);
    expect(solve({ strategy: lesson }).value(newGame())).toBeCloseTo(chanceBy('shut'), 12);
    expect(figuresIn(worth[1])).toEqual(
      [chanceBy('shut'), chanceBy('sum'), best].map((each) => (100 * each).toFixed(2)),
    );
  });

  const codesIn = ({ example, questions }) => [example, ...questions.map(({ code }) => code)];

  it("give the one best answer to every question, for its lesson's goal", () => {
    for (const each of teacher.lessons) {
      for (const code of codesIn(each)) {
        const { up, roll, goal } = teacher.describe(code);
        const [best, next] = SOLVED[goal].ranked(up, roll);
        const isClear = !next || Math.abs(next.value - best.value) > 0.03 * best.value;
        expect.soft([code, follow(goal)(up, listFlips(up, roll)), isClear]).toEqual([code, best.flip, true]);
        expect(goal).toBe(each.part === 'To shut the box' ? 'shut' : 'sum');
      }
    }
  });

  it.each([
    ['small-tiles', [0, 4], /tiles that you save|off your score/],
    ['two-dice', [0, 1], /and so two dice/],
    ['middle-rolls', [0, 1, 2], /cannot make/],
    ['the-seven', [0, 1, 2, 3], /keeps the 7, the likeliest/],
    ['shut-stay-alive', [0, 1], /rolls 5 to 9|and so two dice/],
    ['shut-small-tiles', [0, 1, 2, 3], /small tiles/],
  ])('in %s, the steps taught so far settle each question, and its own idea explains it', (name, taught, idea) => {
    for (const code of codesIn(teacher.lessons.find((each) => each.name === name))) {
      const { up, roll, goal } = teacher.describe(code);
      const steps = taught.map((index) => BY_THE_LETTER[goal](up)[index]);
      const [best, ...others] = SOLVED[goal].ranked(up, roll);
      expect([code, steps.reduce(keepBest, listFlips(up, roll))]).toEqual([code, [best.flip]]);
      expect(teacher.explainByRule(code, best.flip.join(' '))).toMatch(idea);
      for (const { flip } of others) expect(teacher.explainByRule(code, flip.join(' '))).toContain(flip.join('+'));
    }
  });

  it.each([
    ['two-dice', /and so two dice/],
    ['the-seven', /keeps the 7, the likeliest/],
    ['shut-small-tiles', /small tiles/],
  ])('in %s, a missed question gives way only to one that the same idea clearly decides', (name, idea) => {
    const { example } = teacher.lessons.find((each) => each.name === name);
    const alike = [];
    for (const other of teacher.listOthers(example)) {
      if (alike.length < 5 && finish(teacher.sharesIdea(example, other))) alike.push(other);
    }
    expect(alike).toHaveLength(5);
    for (const code of alike) {
      const { up, roll, goal } = teacher.describe(code);
      const [best, next] = SOLVED[goal].ranked(up, roll);
      expect(follow(goal)(up, listFlips(up, roll)), code).toEqual(best.flip);
      expect(Math.abs(next.value - best.value), code).toBeGreaterThan(0.0199 * best.value);
      expect(teacher.explainByRule(code, undefined), code).toMatch(idea);
    }
  });

  it('for shutting are asked only where the rule for a low score would go wrong', () => {
    for (const code of teacher.lessons.flatMap(codesIn).filter((each) => each.endsWith('@shut'))) {
      const { up, roll } = teacher.describe(code);
      expect(follow('sum')(up, listFlips(up, roll))).not.toEqual(SOLVED.shut.ranked(up, roll)[0].flip);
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
    expect(['2026-12-25', '2027-06-01'].map((date) => pickDailyPuzzle(puzzles, date).code)).toMatchInlineSnapshot(`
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
        for (const ranked of listRolls(up).map(([total]) => SOLVED[goal].ranked(up, total)))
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
      listRolls(up).map(([total, ways]) => ({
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
