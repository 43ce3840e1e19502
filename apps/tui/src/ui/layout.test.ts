// The laws of the layout, on every screen and at many sizes, with the longest names and scores.
import { describe, expect, it, vi } from 'vitest';
import { brink } from '../../test/support/brink.js';
import { ASCII, cellsIn, FULL_COLOUR } from '../../test/support/picture.js';
import { finish, matchFrom, playOn, playOut } from '../../test/support/play-out.js';
import { newServices, showApp } from '../../test/support/show-app.js';
import { KEY } from '../../test/support/terminal.js';
import { loadReviews } from '../core/analysis/load-review.js';
import { lessonQuiz } from '../core/learn/lesson-quiz.js';
import { mistakeQuiz } from '../core/learn/mistake-quiz.js';
import { puzzleQuiz } from '../core/learn/puzzle-quiz.js';
import { dailiesOnOffer, dailyRecord } from '../core/play/daily.js';
import { daysAfter, today } from '../core/play/days.js';
import { Session } from '../core/play/session.js';
import { createSetup } from '../core/play/setup.js';
import { summarise } from '../core/records/summary.js';
import { shutTheBox } from '../games/box/game.js';
import { coursesIn } from '../games/define-game.js';
import { eyesHaveIt } from '../games/eyes/game.js';
import { GAME_MODULES } from '../games/list.js';
import { widthOf } from '../text/cells.js';
import { Canvas } from './paint/canvas.js';

const NAMED = [
  [40, 16],
  [60, 20],
  [79, 23],
  [80, 24],
  [100, 30],
  [120, 35],
  [160, 48],
  [210, 56],
];
const ODD = [
  [41, 17],
  [45, 50],
  [53, 19],
  [59, 22],
  [66, 21],
  [72, 27],
  [90, 16],
  [107, 28],
  [108, 22],
  [129, 25],
  [130, 40],
  [200, 18],
];

const NAMES = [...'ABCDEF'].map((letter) => `${letter}${'w'.repeat(19)}`);
const BIG_BOX = { people: NAMES, rules: { tiles: 12, scoring: 'digits', rounds: 20 } };
const LONG_RACE = { people: NAMES.slice(0, 2) };
const LOST_BOX = '[1 1], 2, [1 1]';
const SHUT = '[4 5], 9, [4 4], 8, [3 4], 7, [6], 6, [5], 5, [4], 4, [6], 1 2 3';
const ESC = '\x1b[27u';

function play(game, moves, request, kind = 'scripted') {
  return (services) => {
    const { record } = matchFrom(game, moves, request);
    const dice = {
      kind,
      faces: [
        ...record.moves
          .filter((move) => move.startsWith('['))
          .join('')
          .match(/\d/g),
        1,
        1,
      ].map(Number),
    };
    return { screen: 'play', session: new Session(services, { ...record, dice }) };
  };
}

function finished(services, game, request) {
  const match = playOut(game, createSetup(game, request), 3);
  const saved = summarise(match, finish(loadReviews(services, match)));
  services.archive.save(saved);
  return saved;
}

const SHORT_BOX = { ...BIG_BOX, rules: { ...BIG_BOX.rules, rounds: 2 } };
const SHORT_RACE = { ...LONG_RACE, rules: { target: 30 } };
const after = (screen, game, request) => (services) => ({ screen, saved: finished(services, game, request) });

const withHistory = (screen) => (services) => {
  finished(services, shutTheBox, SHORT_BOX);
  finished(services, eyesHaveIt, SHORT_RACE);
  services.archive.save(summarise(matchFrom(shutTheBox, LOST_BOX, BIG_BOX)));
  return screen && { screen };
};

const withDailies =
  (screen, which = 0) =>
  (services) => {
    const games = [1, 2, 3].flatMap((back) =>
      dailiesOnOffer(services.games).map((daily) => {
        const date = daysAfter(today(), -back);
        const record = dailyRecord(services, daily, NAMES[0], date);
        const session = new Session(services, { ...record, id: record.dice.seed, daily: { date, counts: true } });
        return playOn(session, ({ moves }) => moves.at(back === 1 ? -1 : 0)).summary();
      }),
    );
    return { screen, saved: games[which] };
  };

function roundAfter(services, boxes) {
  const session = new Session(
    services,
    dailyRecord(services, dailiesOnOffer(services.games)[0], NAMES[0], '2026-01-01'),
  );
  return playOn(
    session,
    ({ moves }) => moves.at(-1),
    ({ round }) => round > boxes,
  );
}

const [BOX, EYES] = await coursesIn(GAME_MODULES);
const quiz = (course, make) => (services) => ({ screen: 'quiz', quiz: make({ services, course, person: 'You' }) });
const explore =
  (course, flags, rules = {}) =>
  () => ({ screen: 'explorer', course, place: course.explorer.fromFlags(flags, rules) });

function setUp(services) {
  services.settings.change({
    name: NAMES[0],
    setups: { box: { others: NAMES.slice(1), computer: 'none', rules: BIG_BOX.rules, dice: 'rolled' } },
  });
  return { screen: 'setup', game: shutTheBox };
}

// How each opens, the keys that follow, and what then shows.
const FILLING = {
  menu: [withHistory(), [], 'Continue'],
  'set-up': [setUp, [KEY.down, KEY.down], 'Name 1'],
  'a box': [play(shutTheBox, '[4 5]'), [], 'rolled 9'],
  'a shut box': [play(shutTheBox, SHUT), [], 'Play again'],
  'a hint at a big box': [
    play(shutTheBox, `${new Array(7).fill(LOST_BOX).join(', ')}, [6 6]`, BIG_BOX),
    ['h'],
    'Coach',
  ],
  'a handover, with real dice': [play(shutTheBox, `${LOST_BOX}, ${LOST_BOX}`, BIG_BOX, 'real'), ['7'], 'no 7'],
  'the end of a match': [play(shutTheBox, new Array(12).fill(LOST_BOX).join(', '), SHORT_BOX), [], 'share the win'],
  'a knockout': [
    play(
      shutTheBox,
      new Array(3).fill(LOST_BOX).join(', '),
      { people: NAMES, rules: { ending: 'knockout', limit: 40, flips: 'two' } },
      'real',
    ),
    ['u'],
    'Took back',
  ],
  'six tiles': [
    play(shutTheBox, 'two, [3 5]', {
      people: NAMES.slice(0, 2),
      rules: { tiles: 6, oneDie: 'optional', flips: 'jackpot' },
    }),
    ['h'],
    'chance to win',
  ],
  'a review with the chance to win': [
    after('review', shutTheBox, { people: NAMES.slice(0, 2), rules: { rounds: 2 } }),
    ['\t'],
    'Chance to win',
  ],
  'a race': [play(eyesHaveIt, '[2 2]'), [], 'Your turn'],
  'a hint in a race': [
    play(eyesHaveIt, '[5 6], hold, [6 6], [1 1], roll, [1 1], roll, [5 6]', LONG_RACE),
    ['h'],
    'Rolling risks',
  ],
  'box cars': [play(eyesHaveIt, '[1 1], roll, [1 1], roll, [5 6], hold, [2 2], [6 6]', LONG_RACE), [], 'BOX CARS'],
  'the pause menu': [play(eyesHaveIt, '[2 2], [5 6]'), [ESC], 'Main menu'],
  'a review of a box': [after('review', shutTheBox, SHORT_BOX), [], 'Better'],
  'a review of a race': [after('review', eyesHaveIt, SHORT_RACE), [], 'Better'],
  'a review on the board': [after('review', shutTheBox, SHORT_BOX), [KEY.enter], 'step'],
  today: [withDailies('today'), [KEY.left], 'par'],
  'the card of a round': [withDailies('card'), [], 'Total'],
  'the card of a race': [withDailies('card', 1), ['c'], 'Copied'],
  'a round between boxes': [(services) => ({ screen: 'play', session: roundAfter(services, 2) }), [], 'Par for box 2'],
  'the end of a round': [(services) => ({ screen: 'play', session: roundAfter(services, 5) }), [], 'Par was'],
  'statistics with a level': [withDailies('statistics'), [], 'Dailies'],
  learn: [withHistory('learn'), [KEY.right, '\t'], 'from today'],
  'the themes': [withHistory('learn'), [KEY.down, KEY.enter], 'All themes'],
  lessons: [() => ({ screen: 'lessons', course: BOX, person: NAMES[0] }), [], 'Roll the dice'],
  'the rule': [() => ({ screen: 'lessons', course: BOX, person: NAMES[0] }), [KEY.up], 'Played so'],
  'an example': [quiz(BOX, (pupil) => lessonQuiz(pupil, 4)), [], 'An example'],
  'a question in a race': [quiz(EYES, (pupil) => lessonQuiz(pupil, 0)), [KEY.enter, 'y', KEY.enter], 'Snake eyes'],
  'an answered puzzle': [quiz(EYES, (pupil) => puzzleQuiz(pupil, undefined, 'a')), ['n'], 'Rated'],
  'the end of a quiz': [quiz(BOX, mistakeQuiz), [], 'None to put right'],
  'the explorer before a roll': [explore(BOX, { goal: 'digits' }, { tiles: 12 }), [], 'Then'],
  'the explorer by faces': [explore(BOX, {}, { flips: 'faces' }), [KEY.down, KEY.end], '6-6'],
  'the explorer after a roll': [
    explore(BOX, { up: '1,2,3,4,5,6,9', roll: '10' }),
    [KEY.enter, KEY.backspace, KEY.end],
    'Pin',
  ],
  'the explorer at a shut box': [explore(BOX, { up: '1' }), ['1'], 'The box is shut'],
  'the explorer in a race': [explore(EYES, { scores: '60,105', rolls: '56,45,23' }, { target: 150 }), [], 'takes over'],
  "the explorer's rules": [explore(BOX, { goal: 'win', scores: '0,0' }), ['r'], 'Total 2'],
};

// These are as long as what they list.
const LISTS = {
  settings: [() => ({ screen: 'settings' }), [], 'Mouse'],
  history: [withHistory('history'), [KEY.down], 'Result'],
  statistics: [withHistory('statistics'), [], '2 games'],
  help: [play(shutTheBox, '[4 5]', BIG_BOX), ['?'], 'Tiles 1 to 12'],
  'the score sheet': [play(shutTheBox, new Array(7).fill(LOST_BOX).join(', '), BIG_BOX), ['s'], 'Total'],
};

/** The frame, and each piece of text that was cut short or fell off its box. */
function paintWatching(app) {
  const lost = [];
  const { text } = Canvas.prototype;
  const spy = vi.spyOn(Canvas.prototype, 'text').mockImplementation(function (left, y, drawn, style) {
    const ends = [left + drawn.search(/\S/), left + widthOf(drawn.trimEnd()) - 1];
    const isClipped = /\w/.test(drawn) && !ends.every((x) => this.shows(x, y));
    if (isClipped || /(?<!Rolling|rolls?|Thinking)…/.test(drawn)) lost.push(drawn);
    return text.call(this, left, y, drawn, style);
  });
  const cells = cellsIn(app.paint());
  spy.mockRestore();
  return { cells, lost };
}

/** The most rows in a run with nothing in them. The side panel's edges do not count as something. */
function tallestBand(cells) {
  const isBare = (row) => row.slice(0, Math.floor(row.length * 0.65)).every(({ glyph, bg }) => glyph === ' ' && !bg);
  return Math.max(
    0,
    ...cells
      .map((row) => (isBare(row) ? '.' : ' '))
      .join('')
      .split(' ')
      .map(({ length }) => length),
  );
}

describe.each([
  [FULL_COLOUR, [...NAMED, ...ODD]],
  [ASCII, NAMED],
])('in %o', (terminal, sizes) => {
  it.each(Object.entries({ ...FILLING, ...LISTS }))(
    '%s cuts nothing, wastes no band, and shows the way to quit',
    async (name, [opening, keys, sight]) => {
      const services = newServices({ symbols: terminal === ASCII ? 'ascii' : 'auto' });
      const app = await showApp(services, opening(services), terminal);
      if (keys.length > 0) await vi.waitUntil(() => !app.text.includes('Working out'), { timeout: 30_000 });
      await app.send(...keys);
      await app.until(sight);
      const faults = sizes.flatMap(([columns, rows]) => {
        app.resize(columns, rows);
        const { cells, lost } = paintWatching(app);
        const found = [
          ...lost,
          name in FILLING && tallestBand(cells) >= rows / 5 && 'an empty band',
          !/\S quit/.test(app.lines.at(-1)) && 'no way to quit',
        ];
        return found.filter(Boolean).map((fault) => `${columns}×${rows}: ${fault}`);
      });
      expect(faults).toEqual([]);
    },
  );
});

it('puts the score sheet, the ranking and the last moves beside the board in a wide window', async () => {
  const services = newServices({ coach: 'always' });
  const app = await showApp(services, play(shutTheBox, `${LOST_BOX}, [4 5]`, { people: ['Ada', 'Bo'] })(services));
  await app.until('expected score: 9');
  expect(app.text).not.toContain('Last moves');
  app.resize(160, 48);
  expect(app.lines.map((line) => line.slice(120)).join(' ')).toMatch(
    /Score sheet.*Total +43.*Coach.* 9 +▇+.*Last moves.*Ada flipped 2.*Bo rolled 4 and 5/,
  );
});

it('scrolls the menu to Quit when there are more games than fit', async () => {
  const app = await showApp(
    newServices({}, [
      shutTheBox,
      eyesHaveIt,
      brink,
      ...['More', 'Most'].map((title) => ({ ...brink, id: title, title })),
    ]),
  );
  app.resize(40, 16);
  expect(app.text).not.toContain('Quit');
  await app.send(KEY.end);
  expect(app.text).toContain('▸ Quit');
});
