import { applyMove, applyRoll, createPosition, newGame, stakeOf } from '@boxcars/eyes-have-it';
import { restore } from '@boxcars/eyes-have-it/solver';
import { describe, expect, it } from 'vitest';
import { finish } from '../../../core/task.js';
import { openBuiltMaterial, openSolverCache } from '../../../storage/node/tables.js';
import { lesson } from '../lesson-strategy.js';
import { explorer, teacher } from './course.js';
import { continueTurn, ROLL_KINDS, TURNS } from './turns.js';

const TABLES = `${import.meta.dirname}/../../../../dist/tables`;
const cache = openSolverCache(TABLES);
const { puzzles, worth } = openBuiltMaterial(TABLES)('eyes');
const perfect = restore(cache('eyes-150-classic-perfect'), { first: 'classic', second: 'perfect' });
const positionOf = (code) => {
  const { scores, seat, rolls } = teacher.describe(code);
  return createPosition({ scores, seat: seat - 1, rolls });
};

// learn.long.test.ts solves the rule afresh, to check the first of these figures.
it('the lessons say that their rule comes within 0.2 points of perfect play', () => {
  const [own, best] = worth[0].match(/[\d.]+(?=%)/g);
  expect(best).toBe((100 * perfect.value(newGame(), 1)).toFixed(2));
  expect(best - own).toBeGreaterThan(0);
  expect(best - own).toBeLessThan(0.2);
});

it('the rule gives the best answer to every question of the lessons', () => {
  for (const code of teacher.lessons.flatMap(({ example, questions }) => [
    example,
    ...questions.map((each) => each.code),
  ])) {
    const [best, other] = finish(teacher.pose(code, cache)).advise().moves;
    expect([code, lesson(positionOf(code)), best.value - other.value > 0.003]).toEqual([code, best.move, true]);
  }
});

// These rolls put 28 at stake, on a last turn that must beat 162.
it.each([
  ['165-133', 'still falls short', true],
  ['160-135', 'now wins', false],
])('at %s, holding %s, so the question shares its idea: %s', (scores, _outcome, isShared) => {
  expect(finish(teacher.sharesIdea('162-130:2:56,45,26', `${scores}:2:56,45,26`, cache))).toBe(isShared);
});

it('each puzzle has an answer that is worth a point, and a theme that fits it', () => {
  const FITS = {
    'hold-to-win': ({ scores, turn }, move) =>
      scores[0] < 150 && scores[1] + stakeOf(turn) >= 150 - (move === 'hold' ? 0 : 11 * turn.multiplier),
    'last-turn': ({ scores }) => scores[0] >= 150,
    'doubled-stake': ({ turn }) => turn.multiplier > 1,
    'box-cars': ({ scores }) => scores[1] >= 75,
    'keep-rolling': ({ turn }, move) => move === 'roll' && turn.multiplier === 1,
  };
  expect(new Set(puzzles.map(({ code }) => code)).size).toBeGreaterThan(2000);
  for (const { code, theme } of puzzles) {
    const [best, other] = perfect.moves(positionOf(code));
    expect([code, best.value - other.value >= 0.01, FITS[theme](positionOf(code), best.move)]).toEqual([
      code,
      true,
      true,
    ]);
  }
});

it.each(['hold-to-win', 'last-turn', 'doubled-stake', 'box-cars'])(
  'always giving one answer does not solve %s',
  (name) => {
    const answers = puzzles
      .filter(({ theme }) => theme === name)
      .map(({ code }) => perfect.moves(positionOf(code))[0].move);
    expect(Math.abs(answers.filter((move) => move === 'hold').length / answers.length - 0.5)).toBeLessThan(0.15);
  },
);

describe('the explorer', () => {
  const valuationOf = (scenario) => finish(explorer.evaluate(scenario, cache));
  const at = (flags) => explorer.fromFlags(flags, { target: 150 });

  it('can set every turn that rolls lead to, and no other', () => {
    const scoring = [
      [1, 1],
      [1, 2],
      [1, 3],
      [1, 4],
      [1, 5],
      [1, 6],
      [2, 6],
      [3, 6],
      [4, 6],
      [5, 6],
    ];
    const more = (turns) => turns.flatMap((rolls) => scoring.map((roll) => [...rolls, roll]));
    const all = [0, 1, 2, 3, 4].flatMap((count) => new Array(count).fill(0).reduce(more, [[]]));
    const key = ({ rollCount, points, multiplier }) => `${rollCount} ${points} ${multiplier}`;
    expect(new Set(TURNS.map(key))).toEqual(new Set(all.map((rolls) => key(createPosition({ rolls }).turn))));
  });

  it('continues a turn as the rules do', () => {
    for (const turn of TURNS.filter((_, index) => index % 7 === 0)) {
      const position = { ...createPosition({ seat: 1 }), turn };
      const rolling = turn.rollCount > 0 ? applyMove(position, 'roll').state : position;
      for (const { roll } of ROLL_KINDS) {
        const { state } = applyRoll(rolling, roll);
        expect(continueTurn(turn, roll)).toEqual(state.phase === 'choosing' ? state.turn : undefined);
      }
    }
  });

  it('says where holding takes over, by stake and by score', () => {
    const [stake, score] = valuationOf(at({ scores: '60,105', rolls: '56,45,23' }))
      .note.match(/\d+/g)
      .map(Number);
    const best = (own, points) =>
      perfect.moves({
        ...createPosition({ scores: [60, own], seat: 1 }),
        turn: { rollCount: 3, points, multiplier: 1 },
      })[0].move;
    expect([best(105, stake - 1), best(105, stake), best(score - 1, 25), best(score, 25)]).toEqual([
      'roll',
      'hold',
      'roll',
      'hold',
    ]);
  });

  it('sets a stake with as many rolls as it takes', () => {
    const stake = explorer.positionFields(at({ rolls: '12' })).find(({ label }) => label === 'At stake');
    expect([11, 12, 40].map((value) => stake.with(value).position.turn.rollCount)).toEqual([1, 2, 4]);
  });
});
