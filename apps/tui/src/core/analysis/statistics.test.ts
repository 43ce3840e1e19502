import { describe, expect, it } from 'vitest';
import { matchFrom } from '../../../test/support/play-out.js';
import { shutTheBox } from '../../games/box/game.js';
import { summarise } from '../records/summary.js';
import { DEFAULT_SETTINGS } from '../settings/settings.js';
import { finish } from '../task.js';
import { listOwnGames, loadCountable } from './counted-games.js';
import { testFairness } from './fairness.js';
import { findInterval } from './simulation.js';
import { tallyGames as count } from './statistics.js';

const WON = '[4 5], 9, [4 4], 8, [3 4], 7, [6], 6, [5], 5, [4], 4, [6], 1 2 3';
const LOST = '[1 1], 2, [1 1]';

function talliesOf(games, person, settings = DEFAULT_SETTINGS) {
  const saved = games.map(([moves, changes = {}, request = {}], index) => {
    const match = matchFrom(shutTheBox, moves, request);
    const dice = { kind: 'seeded', seed: String(index) };
    return summarise({ ...match, record: { ...match.record, dice, updatedAt: `2026-01-0${index + 1}`, ...changes } });
  });
  const archive = { all: () => saved.toReversed(), count: () => saved.length, keepSummary() {}, storeSummaries() {} };
  const countable = finish(loadCountable({ archive, settings: { get: () => settings }, solverCache: () => undefined }));
  return count(listOwnGames(countable, settings, person), settings);
}

describe('statistics', () => {
  it('count results, streaks and scores against perfect play', () => {
    expect(talliesOf([[WON], [WON, { coached: true }], [LOST], [WON]])).toMatchObject([
      {
        played: 4,
        coached: 1,
        won: 3,
        streak: { current: 1, longest: 2 },
        bestScore: 0,
        meanScore: 43 / 4,
        expected: expect.closeTo(4 * 0.074222753, 8),
      },
    ]);
  });

  it('keep rule sets apart, and leave out scripted, unfinished and practice games', () => {
    const left = [[WON, { dice: { kind: 'scripted', faces: [] } }], ['[1 1]'], [WON, { daily: { counts: false } }]];
    expect(talliesOf([[LOST], [LOST], [LOST, {}, { rules: { tiles: 10 } }], ...left])).toMatchObject([
      { played: 2, won: 0 },
      { played: 1, bestScore: 53 },
    ]);
  });

  const company = (people, moves, changes = {}) => [moves.join(', '), changes, { people }];

  it('follow a person from seat to seat, in any letter case, with their record against each other', () => {
    const games = [
      company(['Ada', 'Bo'], [WON, LOST]),
      company(['bo', 'ADA'], [LOST, WON]),
      company(['Cy', 'Ada'], [WON, LOST]),
      company(['Bo', 'Cy'], [WON, WON]),
    ];
    expect(talliesOf(games, 'ada')).toMatchObject([
      {
        played: 3,
        won: 2,
        meanScore: 43 / 3,
        against: [
          { played: 2, won: 2, lost: 0 },
          { name: 'Cy', played: 1, won: 0, lost: 1 },
        ],
      },
    ]);
    expect(talliesOf(games)).toMatchObject([{ played: 4, won: 3 }]);
  });

  it("follow the owner through a change of name, and leave a later guest's games to the guest", () => {
    const settings = { ...DEFAULT_SETTINGS, name: 'Zoe', formerNames: [{ name: 'Ada', until: '2026-06' }] };
    const games = [
      company(['You'], [LOST]),
      company(['ada'], [WON], { startedAt: '2026-05' }),
      company(['Ada'], [LOST], { startedAt: '2026-07' }),
    ];
    expect(['Zoe', 'Ada'].map((name) => talliesOf(games, name, settings)[0].played)).toEqual([2, 1]);
  });

  it('give no score to someone whose turn never came', () => {
    const shutWins = (people, moves) => [moves.join(', '), {}, { people, rules: { shutWins: 'yes' } }];
    const first = shutWins(['Ada', 'Bo'], [WON]);
    expect(talliesOf([first], 'Bo')).toMatchObject([
      { played: 1, won: 0, bestScore: null, meanScore: null, expected: null },
    ]);
    expect(talliesOf([first], 'Ada')).toMatchObject([{ played: 1, won: 1, bestScore: 0, meanScore: 0 }]);
    const second = shutWins(['Ada', 'Bo'], [LOST, LOST]);
    expect(talliesOf([first, second], 'Bo')).toMatchObject([{ played: 2, bestScore: 43, meanScore: 43 }]);
  });

  it.each([
    [{ ending: 'knockout' }, [LOST, LOST]],
    [{ ending: 'limit' }, [LOST, LOST]],
    [{ rounds: 5, shutWins: 'yes' }, [WON]],
  ])('expect no total of someone alone under %j, where the dice set the length', (rules, boxes) => {
    expect(talliesOf([[boxes.join(', '), {}, { rules }]])).toMatchObject([{ played: 1, expected: null }]);
  });

  it('count the faces of a seed once, and real dice apart', () => {
    const same = { dice: { kind: 'seeded', seed: 'same' } };
    const [{ dice, realDice }] = talliesOf([
      [LOST, same],
      [LOST, same],
      [WON, { dice: { kind: 'real' } }],
    ]);
    expect([dice.counts, realDice.counts]).toEqual([
      [4, 0, 0, 0, 0, 0],
      [0, 0, 1, 5, 2, 2],
    ]);
  });
});

// From printed tables of chi-squared with five degrees of freedom.
it.each([
  [0, 1, 'fair'],
  [4.351, 0.5, 'fair'],
  [9.236, 0.1, 'fair'],
  [12.833, 0.025, 'unusual'],
  [18.386, 0.0025, 'unusual'],
  [22.105, 0.0005, 'suspect'],
  [15.086, 0.01, 'unusual'],
  [25.745, 0.0001, 'suspect'],
])('a statistic of %f has a chance of %f', (statistic, p, verdict) => {
  const off = Math.sqrt((statistic * 100) / 2);
  const fairness = testFairness([100 + off, 100 - off, 100, 100, 100, 100]);
  expect([fairness.p / p, fairness.verdict]).toEqual([expect.closeTo(1, 2), verdict]);
});

it('gives no verdict on a handful of faces', () => {
  expect(testFairness([20, 0, 0, 0, 0, 0])).toMatchObject({ p: null, verdict: 'too-few' });
});

it("has Wilson's interval", () => {
  expect(findInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(findInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
});
