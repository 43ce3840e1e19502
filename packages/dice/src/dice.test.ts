import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  Die,
  OutOfFacesError,
  PairOfDice,
  parseFaces,
  randomSource,
  scriptedSource,
  seededSource,
  toRoll,
  totalOf,
} from './index.js';

afterEach(() => vi.unstubAllGlobals());

describe('a pair of dice', () => {
  it('is two dice that draw from one source', () => {
    const pair = new PairOfDice(scriptedSource([1, 2, 3, 4]));
    expect(pair.dice).toHaveLength(2);
    expect(pair.dice.every((die) => die instanceof Die)).toBe(true);
    expect([pair.dice[1].roll(), pair.dice[0].roll(), pair.roll()]).toEqual([1, 2, [3, 4]]);
  });

  it('takes one scripted face for a single die', () => {
    const pair = new PairOfDice(scriptedSource([5, 2, 3]));
    expect([pair.roll(1), pair.roll(2)]).toEqual([[5], [2, 3]]);
  });

  it('says when a script runs out', () => {
    const pair = new PairOfDice(scriptedSource([5]));
    expect(() => pair.roll()).toThrow(new OutOfFacesError(1));
  });
});

describe('random dice', () => {
  it('give each face equally often from evenly spread bytes', () => {
    vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.set([...bytes.keys()]) });
    const die = new Die(randomSource());
    const counts = [0, 0, 0, 0, 0, 0];
    for (let roll = 0; roll < 252 * 6; roll++) counts[die.roll() - 1]++;
    expect(counts).toEqual([252, 252, 252, 252, 252, 252]);
  });
});

describe('typed faces', () => {
  it.each(['1 1 3 4', '1,1,3,4', '11 34', ' 1-1, 3-4\r\n'])('reads %j', (text) => {
    expect(parseFaces(text)).toEqual([1, 1, 3, 4]);
  });
});

it.each([
  ['a face of 7', () => toRoll([7, 1]), /from 1 to 6, not 7/],
  ['NaN', () => totalOf([Number.NaN]), /not NaN/],
  ['a face in a string', () => scriptedSource(['3']), /not "3"/],
  ['three dice', () => toRoll([1, 2, 3]), /one or two faces, not 3/],
  ['no array', () => toRoll(5), /array/],
  ['a letter', () => parseFaces('1 x'), /not "x"/],
  ['a negative face', () => parseFaces('-1'), /not "-"/],
  ['a missing seed', () => seededSource(undefined), /string or a finite number/],
  ['a function for a source', () => new PairOfDice(() => 3), /nextFace/],
  ['a source that gives 0', () => new Die({ nextFace: () => 0 }).roll(), /not 0/],
  ['a count of 3', () => new PairOfDice().roll(3), /1 or 2 dice/],
  ['round 0', () => new PairOfDice().startTurn(0, 0), /round from 1/],
])('refuses %s', (_name, call, message) => {
  expect(call).toThrow(message);
});
