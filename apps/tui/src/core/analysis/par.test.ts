import { seededSource } from '@boxcars/dice';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solvePlainly } from '../../../../../packages/eyes-have-it/reference/plain-solver.js';
import { IS_LONG } from '../../../test/support/long-run.js';
import { forgetfulServices } from '../../../test/support/memory.js';
import { matchFrom, playOn } from '../../../test/support/play-out.js';
import { shutTheBox } from '../../games/box/game.js';
import { eyesHaveIt } from '../../games/eyes/game.js';
import { makeVerdict } from '../../reports/verdict.js';
import { newRecord } from '../play/new-record.js';
import { Session } from '../play/session.js';
import { endingOf } from '../records/match.js';
import { createSetup } from '../settings/setup.js';
import { finish } from '../task.js';
import { computeAccuracy } from './accuracy.js';
import { loadReview } from './load-review.js';
import { compareWithPar, computeParSoFar } from './par.js';

const services = forgetfulServices();
const [first, last] = [({ moves }) => moves[0], ({ moves }) => moves.at(-1)];
const start = (game, seed, request) =>
  new Session(services, newRecord(game, createSetup(game, request), { kind: 'seeded', seed }));
const reviewed = (game, seed, request, choose = last) =>
  finish(loadReview(services.solverCache, playOn(start(game, seed, request), choose).match));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A nine-tile box by plain recursion, with none of the project's code: [chance to shut, expected sum] and the best flip. */
function plainBox(isBetter) {
  const withAndWithout = (tile, sets) => [...sets.map((set) => [tile, ...set]), ...sets];
  const subsets = ([tile, ...rest]) => (tile ? withAndWithout(tile, subsets(rest)) : [[]]);
  const known = new Map([['', [1, 0]]]);
  const leaves = (tiles, total) =>
    subsets(tiles)
      .filter((set) => sum(set) === total)
      .map((set) => tiles.filter((tile) => !set.includes(tile)));
  const best = (tiles, total) =>
    leaves(tiles, total).reduce((kept, next) => (!kept || isBetter(worth(next), worth(kept)) ? next : kept), undefined);
  function worth(tiles) {
    if (known.has(tiles.join())) return known.get(tiles.join());
    const faces = [1, 2, 3, 4, 5, 6];
    const totals = tiles[0] > 6 ? faces.flatMap((a) => faces.map((b) => a + b)) : faces;
    const after = new Map([...new Set(totals)].map((total) => [total, best(tiles, total)]));
    const ends = totals.map((total) => (after.get(total) ? worth(after.get(total)) : [0, sum(tiles)]));
    return known
      .set(
        tiles.join(),
        [0, 1].map((part) => sum(ends.map((end) => end[part])) / ends.length),
      )
      .get(tiles.join());
  }
  return { worth, leaves, best };
}
const differs = (a, b) => Math.abs(a - b) > 1e-12;
const toShut = plainBox(([chance, score], [other, otherScore]) =>
  differs(chance, other) ? chance > other : score < otherScore - 1e-12,
);
const forScore = plainBox(([chance, score], [other, otherScore]) =>
  differs(score, otherScore) ? score < otherScore : chance > other + 1e-12,
);

function plainScore({ best }, seed, round) {
  const source = seededSource(seed);
  source.startTurn(round, 0);
  for (let tiles = [9, 8, 7, 6, 5, 4, 3, 2, 1]; ; ) {
    const [a, b] = [source.nextFace(), source.nextFace()];
    const next = best(tiles, tiles[0] > 6 ? a + b : a);
    if (!next) return sum(tiles);
    tiles = next;
  }
}

describe('par', () => {
  it('of a box and of a round is what an independent best move makes of the dice', () => {
    for (let seed = 0; seed < (IS_LONG ? 40 : 12); seed++) {
      expect(endingOf(reviewed(shutTheBox, `s${seed}`).par).scores).toEqual([plainScore(toShut, `s${seed}`, 1)]);
      const { par, match } = reviewed(shutTheBox, `s${seed}`, { rules: { rounds: 5 } });
      const boxes = [1, 2, 3, 4, 5].map((round) => plainScore(forScore, `s${seed}`, round));
      expect(computeParSoFar(par, match)).toEqual({
        cells: boxes.map((score) => String(score || 'shut')),
        total: sum(boxes),
      });
    }
  });

  it('of a race is too', () => {
    const target = IS_LONG ? 30 : 22;
    const firstSeatWins = solvePlainly(target, [(points) => points >= 20]);
    function chances([other, own], { rollCount, points, multiplier }) {
      const hold = 1 - firstSeatWins(other, own + points * multiplier);
      if (rollCount === 5) return [hold, 0];
      const on = (added, times) =>
        Math.max(
          ...chances([other, own], {
            rollCount: rollCount + 1,
            points: points + added,
            multiplier: multiplier * times,
          }),
        );
      const scoring = [2, 2, 4, 4, 6, 4, 4, 2, 2].map((ways, index) => ways * on(index + 3, 1));
      return [hold, (sum(scoring) + on(2, 2) + 4 * (1 - firstSeatWins(other, own)) + 1 - firstSeatWins(other, 0)) / 36];
    }
    function independent(_need, { scores, turn }) {
      const [hold, roll] = chances(scores, turn);
      return hold > 0 && hold >= roll - 1e-9 ? 'hold' : 'roll';
    }
    for (let seed = 0; seed < (IS_LONG ? 12 : 4); seed++) {
      const request = { rules: { target } };
      const { moves } = playOn(start(eyesHaveIt, `s${seed}`, request), independent).match.record;
      expect(reviewed(eyesHaveIt, `s${seed}`, request).par.record.moves).toEqual(moves);
    }
  });

  it.each([
    [shutTheBox, {}],
    [shutTheBox, { rules: { rounds: 3, oneDie: 'optional', tiles: 7 } }],
    [shutTheBox, { rules: { ending: 'knockout', flips: 'two' }, computer: 'perfect' }],
    [shutTheBox, { rules: { rounds: 2 }, computer: 'perfect' }],
    [eyesHaveIt, { rules: { target: 30 }, computer: 'perfect' }],
  ])('is the same however the person played, and they part from it at a choice (%#)', (game, request) => {
    const law = (seed, picks) => {
      let turn = 0;
      const own = reviewed(game, seed, request, ({ moves }) => moves[picks[turn++ % picks.length] % moves.length]);
      const [played, perfect] = [own.match.record.moves, own.par.record.moves];
      expect(perfect).toEqual(reviewed(game, seed, request, first).par.record.moves);
      const step = played.findIndex((move, index) => move !== perfect[index]);
      const parting = own.decisions.find(({ parMove }) => parMove);
      expect([parting?.step, parting?.parMove]).toEqual(step < 0 ? [undefined, undefined] : [step, perfect[step]]);
    };
    fc.assert(fc.property(fc.string(), fc.array(fc.nat(9), { minLength: 1 }), law), { seed: 3, numRuns: 10 });
  });

  // These must be the same in every release.
  it.each([
    [shutTheBox, 'otter', {}, [32]],
    [shutTheBox, 'daily-box-2026-12-25', {}, [0]],
    [shutTheBox, 'daily-round-2026-12-25', { rules: { rounds: 5 } }, [58]],
    [shutTheBox, 'daily-round-2027-01-01', { rules: { rounds: 5 } }, [70]],
    [shutTheBox, 'otter', { rules: { tiles: 12, flips: 'jackpot', oneDie: 'optional' } }, [27]],
    [shutTheBox, 'otter', { rules: { rounds: 2 }, computer: 'perfect' }, [48, 11]],
    [eyesHaveIt, 'daily-eyes-2026-12-25', {}, [136, 152]],
    [eyesHaveIt, 'otter', { computer: 'perfect' }, [99, 156]],
  ])('is frozen (%#)', (game, seed, request, scores) => {
    expect(endingOf(reviewed(game, seed, request).par).scores).toEqual(scores);
  });

  it('shows nothing of a box until it is over', () => {
    const request = { rules: { rounds: 5 } };
    const { par } = reviewed(shutTheBox, 'otter', request);
    const inBoxThree = playOn(
      start(shutTheBox, 'otter', request),
      last,
      ({ type, round }) => type === 'choice' && round === 3,
    );
    const boxes = [1, 2].map((round) => plainScore(forScore, 'otter', round));
    expect(computeParSoFar(par, inBoxThree.match)).toEqual({ cells: boxes.map(String), total: sum(boxes) });
  });

  it('is marked afresh in each box of a round', () => {
    const { decisions } = reviewed(shutTheBox, 'otter', { rules: { rounds: 5 } });
    const firstWrong = [1, 2, 3, 4, 5].flatMap(
      (box) => decisions.find(({ round, move, best }) => round === box && move !== best) ?? [],
    );
    expect(firstWrong.length).toBeGreaterThan(2);
    expect(decisions.filter(({ parMove }) => parMove).map(({ step, parMove }) => [step, parMove])).toEqual(
      firstWrong.map(({ step, best }) => [step, best]),
    );
  });

  it('is absent in company and with real dice', () => {
    expect(reviewed(shutTheBox, 'otter', { people: ['Ada', 'Bo'] }).par).toBeNull();
    expect(finish(loadReview(services.solverCache, matchFrom(shutTheBox, '[1 1], 2, [1 1]'))).par).toBeNull();
  });

  it('is absent alone where the game goes on to a limit, since the worst play would end lowest', () => {
    for (const ending of ['knockout', 'limit'])
      expect(reviewed(shutTheBox, 'otter', { rules: { ending } }).par).toBeNull();
  });

  it.each([
    [shutTheBox, { computer: 'perfect' }, 0],
    [eyesHaveIt, {}, 1],
  ])("judges a game against the computer by the person's own seat (%#)", (game, request, seat) => {
    const played = { game, record: createSetup(game, request) };
    const won = { scores: [5, 5], winners: [seat] };
    const lost = { scores: [5, 5], winners: [1 - seat] };
    expect(compareWithPar(played, won, lost)).toBe('better');
    expect(compareWithPar(played, lost, won)).toBe('worse');
    expect(compareWithPar(played, won, won)).toBe('level');
    expect(compareWithPar(played, lost, lost)).toBe('level');
  });

  it('says how a race went for both', () => {
    const said = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map((seed) => {
      const review = reviewed(eyesHaveIt, seed, { rules: { target: 30 } }, first);
      return [
        [review.match, review.par].map((each) => endingOf(each).winners[0]).join(),
        makeVerdict(review).story.at(-1),
      ];
    });
    const SENTENCES = {
      '0,0': 'Par would have lost too.',
      '1,1': 'Par would have won too.',
      '0,1': 'Par would have won.',
      '1,0': 'You won by luck: par would have lost.',
    };
    expect(said.map(([, text]) => text)).toEqual(said.map(([winners]) => SENTENCES[winners]));
    expect(new Set(said.map(String)).size).toBeGreaterThan(1);
  });
});

describe('accuracy', () => {
  const accuracyIn = (moves) => computeAccuracy(finish(loadReview(services.solverCache, matchFrom(shutTheBox, moves))));

  it('sets what was given up against what an even pick would have', () => {
    const losses = (tiles, total) => {
      const chances = toShut.leaves(tiles, total).map((left) => toShut.worth(left)[0]);
      return chances.map((chance) => Math.max(...chances) - chance);
    };
    // The flips are listed from the highest: 9, 1+8, 2+7, 3+6; and 5, 1+4.
    const [nine, five] = [losses([9, 8, 7, 6, 5, 4, 3, 2, 1], 9), losses([9, 8, 7, 5, 4, 2, 1], 5)];
    const accuracy = 1 - (nine[3] + five[0]) / (sum(nine) / nine.length + sum(five) / five.length);
    expect(accuracy).toBeGreaterThan(0.1);
    expect(accuracyIn('[4 5], 3 6, [2 3], 5, [1 1], 2, [1 1]')).toBeCloseTo(accuracy, 12);
  });

  it('is 1 for perfect choices, never below 0, and null when none mattered', () => {
    expect(['[4 5], 9, [1 1], 2, [1 1]', '[4 5], 1 2 6, [1 1]', '[1 1], 2, [1 1]'].map(accuracyIn)).toEqual([
      1,
      0,
      null,
    ]);
  });
});
