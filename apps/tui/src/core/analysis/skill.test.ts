import { expect, it } from 'vitest';
import { streakUpTo } from '../days.js';
import { LEVELS } from './accuracy.js';
import { skillOf } from './skill.js';

/** A game of ten choices, in which a blind player would have given up `blindCost`. */
function game(accuracy, { blindCost = 1, coached = false, tiles = 9, par, score = 10 } = {}) {
  return {
    seat: 0,
    game: { bestScore: 'lowest' },
    record: { game: 'box', rules: { tiles }, players: [{ name: 'You' }], coached },
    summary: {
      scores: [score],
      winners: [],
      par: par && { scores: [par], winners: [] },
      analyses: [{ cost: (1 - accuracy) * blindCost, blindCost, mattered: 10 }],
    },
  };
}
const times = (count, each) => new Array(count).fill(each);
const levelOf = (games) => LEVELS[skillOf(games).level]?.name;

it('gives no level under fifty choices, and coached ones do not count', () => {
  expect(levelOf([...times(4, game(1)), game(1, { coached: true })])).toBeUndefined();
  expect(levelOf(times(5, game(1)))).toBe('Master');
});

it.each([
  [0, 'Beginner'],
  [0.5, 'Casual'],
  [0.69, 'Steady'],
  [0.82, 'Strong'],
  [0.954, 'Strong'],
  [0.96, 'Expert'],
])('an accuracy of %f is %s', (accuracy, name) => {
  expect(levelOf(times(5, game(accuracy)))).toBe(name);
});

it('rests on the last two hundred choices, and charts the rest', () => {
  const skill = skillOf([...times(20, game(0)), ...times(20, game(0.9))]);
  expect(skill).toMatchObject({ accuracy: expect.closeTo(0.9), choices: 200 });
  expect(skill.trend).toEqual([...times(5, 0), ...times(5, expect.closeTo(0.9))]);
});

it('lets no rule set outweigh another by the size of its scores', () => {
  expect(skillOf([game(1), game(1), game(1), game(0, { blindCost: 1e6, tiles: 12 })]).accuracy).toBe(0.75);
});

it('counts uncoached results against par', () => {
  const games = [
    game(1, { par: 12 }),
    ...times(2, game(1, { par: 10 })),
    ...times(3, game(1, { par: 9 })),
    game(1),
    game(1, { par: 12, coached: true }),
  ];
  expect(skillOf(games).par).toEqual({ better: 1, level: 2, worse: 3 });
});

it('keeps a streak across a month and a leap day, and until the day is over', () => {
  const played = ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'];
  const streaks = ['2028-03-01', '2028-03-02', '2028-03-03'].map((date) =>
    streakUpTo(date, (day) => played.includes(day)),
  );
  expect(streaks).toEqual([3, 3, 0]);
});
