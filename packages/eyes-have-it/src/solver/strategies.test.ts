import { PairOfDice, seededSource } from '@boxcars/dice';
import { expect, it } from 'vitest';
import { applyMove, applyRoll, classic, createPosition, newGame, playGame, stakeOf, whatNext } from '../index.js';
import { chanceBetween, listPositions, playbookOf, simulateGame, slipsOf, solve } from './index.js';

// `npm run test:long` runs this file too, at its full size.
const IS_LONG = import.meta.env.MODE === 'long';

const toTarget = ({ rules, scores, seat, turn }) =>
  stakeOf(turn) >= 20 || scores[seat] + stakeOf(turn) >= rules.target ? 'hold' : 'roll';
// It looks at each real score, past the target too.
const quirky = ({ scores, turn }, moves) => moves[Number(stakeOf(turn) > 4 + ((3 * scores[0] + 7 * scores[1]) % 23))];
const rules = { target: 14 };
const exactly = (value) => expect.closeTo(value, 8);

it('gives a strategy that never looks at the other seat an even game against itself', () => {
  const longer = { target: IS_LONG ? 50 : 25 };
  // A tie-break is the same game for both seats too, so the chance is a half by symmetry.
  expect(solve({ rules: longer, first: toTarget, second: toTarget }).value(newGame(longer))).toEqual(exactly(0.5));
  const playbook = playbookOf(toTarget, longer);
  expect(chanceBetween(playbook, playbook)).toEqual(exactly(0.5));
});

it.each([
  [quirky, toTarget],
  [toTarget, quirky],
  [classic, quirky],
])('solves score-aware strategies alike by two methods, and as the rules play them (%#)', (first, second) => {
  const solution = solve({ rules, first, second });
  const chance = solution.value(newGame(rules));
  expect(chanceBetween(playbookOf(first, rules), playbookOf(second, rules))).toEqual(exactly(chance));
  const dice = new PairOfDice(seededSource('strategies'));
  const games = IS_LONG ? 100_000 : 10_000;
  let wins = 0;
  for (let game = 0; game < games; game++) wins += 1 - simulateGame(solution, dice).winner;
  // A little over three standard errors.
  expect(Math.abs(wins / games - chance)).toBeLessThan(1.58 / Math.sqrt(games));
});

it('finds slips that add up to all that a strategy gives away against perfect play', () => {
  const perfect = solve({ rules });
  const [own, opponent] = [playbookOf(quirky, rules), playbookOf(perfect.strategy, rules)];
  const slips = slipsOf(own, { perfect, opponent, count: 1e6 });
  const worth = (chanceBetween(own, opponent) + 1 - chanceBetween(opponent, own)) / 2;
  expect(slips.reduce((sum, { loss, frequency }) => sum + loss * frequency, 0)).toBeCloseTo(0.5 - worth, 7);
  expect(slipsOf(own, { perfect, opponent })).toEqual(slips.slice(0, 3));
  expect(slips.slice(0, 50).filter(({ position, better }) => perfect.moves(position)[0].move !== better)).toEqual([]);
  expect(slipsOf(opponent, { perfect, opponent })).toEqual([]);
});

it('refuses a strategy that answers at random, and playbooks of two targets', () => {
  const die = seededSource('coin');
  const coin = (_position, moves) => moves[die.nextFace() % 2];
  expect(() => solve({ rules, second: coin })).toThrow(/answers at random\. That was at \d+-\d+/);
  expect(() => playbookOf(coin, rules)).toThrow(/answers at random/);
  expect(() => chanceBetween(playbookOf('classic', rules), playbookOf('classic', { target: 10 }))).toThrow(
    /target of 10/,
  );
});

it('treats the scores as read-only, even where two changes would undo each other', () => {
  const swapping = ({ scores }) => (scores.reverse()[0] > 5 ? 'hold' : 'roll');
  expect(() => playbookOf(swapping, rules)).toThrow(/read only/);
  expect(() => playbookOf(({ scores }) => (scores.push(0) ? 'hold' : 'roll'), rules)).toThrow(/not extensible/);
  // Outside strict mode, writing to a frozen array does nothing.
  const adding = ({ scores }) => (Reflect.set(scores, 0, scores[0] + 3) || scores[0] < 5 ? 'roll' : 'hold');
  expect(playbookOf(adding, rules)).toEqual(playbookOf(({ scores }) => (scores[0] < 5 ? 'roll' : 'hold'), rules));
});

it('pairs strategies whose play jumps about from one score to the next as the solver does', () => {
  const jumpy = ({ scores, seat }) => ((scores[0] + seat) % 2 === 0 ? 'roll' : 'hold');
  const longer = { target: 30 };
  const playbook = playbookOf(jumpy, longer);
  const chance = solve({ rules: longer, first: jumpy, second: jumpy }).value(newGame(longer));
  expect(chanceBetween(playbook, playbook)).toEqual(exactly(chance));
});

it('lists every position that play comes to, once', async () => {
  const keyOf = ({ seat, scores, turn }) => `${seat} ${scores} ${turn.rollCount} ${turn.points} ${turn.multiplier}`;
  const [small, listed] = [{ target: 10 }, []];
  for (const position of listPositions(small)) if (position.scores[0] < 60) listed.push(keyOf(position));
  const known = new Set(listed);
  expect(known.size).toBe(listed.length);
  const [dice, met] = [new PairOfDice(seededSource('list')), []];
  const player = (state) => (met.push(state) % 3 ? 'hold' : 'roll');
  for (let game = 0; game < 60; game++) await playGame({ players: [player, player], dice, rules: small });
  const isListed = ({ seat, scores }) => scores[0] < 60 && scores[1] < 10 && (seat === 1 || scores[0] < 10);
  expect(met.filter(isListed).length).toBeGreaterThan(100);
  expect(met.filter((state) => isListed(state) && !known.has(keyOf(state)))).toEqual([]);
});

it('plays on from a position', () => {
  const position = createPosition({ scores: [140, 145], seat: 1, rolls: [[5, 6]] });
  expect(applyMove(position, 'hold').state).toMatchObject({ phase: 'over', scores: [140, 156], winners: [1] });
  expect(whatNext(applyMove(position, 'roll').state)).toMatchObject({ type: 'roll', opensTurn: false });
});

it('checks a restored state, and leaves it unfrozen', () => {
  const restored = JSON.parse(JSON.stringify(applyRoll(newGame(), [5, 6]).state));
  expect(() => applyMove({ ...restored, scores: ['10', '20'] }, 'hold')).toThrow(/score must be a number.*"10"/);
  expect(() => applyMove({ ...restored, turn: { ...restored.turn, points: '11' } }, 'hold')).toThrow(/points/);
  const [faces, rolling] = [[1, 2], { ...restored, phase: 'rolling' }];
  expect(Object.isFrozen(applyRoll(rolling, faces).state.scores)).toBe(true);
  expect([faces, rolling, rolling.scores, rolling.rolls[0], rolling.results].filter(Object.isFrozen)).toEqual([]);
});

it('plays new games with one seeded pair, the first as ever, and waits for each happening', async () => {
  const play = async (dice, onHappening) =>
    JSON.stringify((await playGame({ players: [classic, classic], dice, onHappening })).results);
  const pair = () => new PairOfDice(seededSource('cup'));
  const [inTurn, again] = [pair(), pair()];
  const games = [await play(inTurn), await play(inTurn), await play(inTurn)];
  expect(new Set(games).size).toBe(3);
  expect([await play(again), await play(again), await play(again)]).toEqual(games);
  const opening = pair();
  opening.startTurn(1, 0);
  expect(JSON.parse(games[0])[0].rolls[0]).toEqual(opening.roll());
  let [inHand, most] = [0, 0];
  await play(pair(), async () => {
    most = Math.max(most, ++inHand);
    await new Promise(setImmediate);
    inHand--;
  });
  expect(most).toBe(1);
});

it("leaves a one-argument strategy's option alone", () => {
  const withOption = ({ turn }, limit = 20) => (turn.points >= limit ? 'hold' : 'roll');
  expect(solve({ rules, first: withOption, second: 'classic' }).value(newGame(rules))).toEqual(exactly(0.5));
});

it("plays a state with a caller's own extras, and refuses one whose phase does not fit", () => {
  const own = { ...newGame(), rules: { target: 1000 }, scores: [-5, 1], at: new Date(0) };
  expect(applyRoll(own, [1, 2]).state).toMatchObject({ scores: [-5, 1], at: new Date(0) });
  for (const phase of ['choosing', 'over']) expect(() => whatNext({ ...newGame(), phase })).toThrow(/does not fit/);
});

/** Holds at 20 until `changesItsMind` says otherwise, and at 10 from then on. */
function remembering(changesItsMind, { forgetsAtNewGame }) {
  let hasChanged = false;
  return (position) => {
    if (forgetsAtNewGame && position.scores[0] + position.scores[1] === 0) hasChanged = false;
    if (changesItsMind(position)) hasChanged = true;
    return position.turn.points >= (hasChanged ? 10 : 20) ? 'hold' : 'roll';
  };
}

// Each changes its mind only as a turn begins, so asking about one turn twice in a row cannot catch it.
it.each([
  ['a low score in any game', ({ scores }) => scores[1] === 1, false],
  ['a low score in this game', ({ scores }) => scores[1] === 1, true],
  ['a lead of 9 in any game', ({ scores }) => scores[0] - scores[1] === 9, false],
])('refuses a strategy that remembers %s', (_what, changesItsMind, forgetsAtNewGame) => {
  const make = () => remembering(changesItsMind, { forgetsAtNewGame });
  const refusal = /remembers earlier calls.* That was at \d+-\d+/;
  expect(() => playbookOf(make(), rules)).toThrow(refusal);
  expect(() => solve({ rules, first: make() })).toThrow(refusal);
});

it('refuses a strategy whose memory shows only in positions that are asked late', () => {
  let lastScore = 0;
  function strategy({ scores, seat, turn }) {
    const isSameTurn = turn.rollCount === 1 || lastScore === scores[0];
    lastScore = scores[0];
    return seat === 1 && scores[0] > 100 && isSameTurn ? 'roll' : 'hold';
  }
  expect(() => playbookOf(strategy, rules)).toThrow(/remembers earlier calls/);
  expect(() => solve({ rules, second: strategy })).toThrow(/remembers earlier calls/);
});
