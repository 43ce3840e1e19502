// Every screen, with the longest names and scores.

import { onTestFinished, vi } from 'vitest';
import { loadReviews } from '../../src/core/analysis/load-review.js';
import { summariseReviews } from '../../src/core/analysis/summarise.js';
import { daysAfter, today } from '../../src/core/days.js';
import { makeLessonQuiz, reportRulesOfThumb } from '../../src/core/learn/lesson-quiz.js';
import { makeMistakeQuiz } from '../../src/core/learn/mistake-quiz.js';
import { makePuzzleQuiz } from '../../src/core/learn/puzzle-quiz.js';
import { dailyOf, openDailyRecord } from '../../src/core/play/daily.js';
import { Session } from '../../src/core/play/session.js';
import { listFacesThrown } from '../../src/core/records/record.js';
import { summarise } from '../../src/core/records/summary.js';
import { createSetup } from '../../src/core/settings/setup.js';
import { finish, lazily } from '../../src/core/task.js';
import { shutTheBox } from '../../src/games/box/game.js';
import { loadCourses } from '../../src/games/define-game.js';
import { eyesHaveIt } from '../../src/games/eyes/game.js';
import { GAME_MODULES } from '../../src/games/list.js';
import { ASCII, FULL_COLOUR } from './picture.js';
import { matchFrom, playOn, playOut } from './play-out.js';
import { newServices, showApp } from './show-app.js';
import { KEY } from './terminal.js';

const NAMES = [...'ABCDEF'].map((letter) => `${letter}${'w'.repeat(19)}`);
const BIG_BOX = { people: NAMES, rules: { tiles: 12, scoring: 'digits', rounds: 20 } };
const CHILDS_BOX = { rules: { tiles: 6, oneDie: 'never' }, adding: 'player' };
const LONG_RACE = { people: NAMES.slice(0, 2) };
export const LOST_BOX = '[1 1], 2, [1 1]';
const SHUT = '[4 5], 9, [4 4], 8, [3 4], 7, [6], 6, [5], 5, [4], 4, [6], 1 2 3';
/** The dailies take their dice from the date, so every screen is shown on this one. */
const NOW = '2026-12-26T12:00:00Z';
const ESC = '\x1b[27u';

export function play(game, moves, request, kind = 'scripted') {
  return (services) => {
    const { record } = matchFrom(game, moves, request);
    // After the faces of these moves, the script goes on with ones.
    const dice = { kind, faces: [...listFacesThrown(record), ...new Array(999).fill(1)] };
    return { screen: 'play', session: new Session(services, { ...record, dice }) };
  };
}

// Playing and reviewing a game takes longer than drawing a screen, so each is played once and then only saved.
const finishedGames = new Map();

function finished(services, game, request) {
  const key = JSON.stringify([game.id, request]);
  if (!finishedGames.has(key)) {
    const match = playOut(game, createSetup(game, request), 3);
    finishedGames.set(key, summariseReviews(match, finish(loadReviews(services.solverCache, match))));
  }
  const saved = finishedGames.get(key);
  services.archive.save(saved);
  return saved;
}

const SHORT_BOX = { ...BIG_BOX, rules: { ...BIG_BOX.rules, rounds: 2 } };
const PARTY = { people: NAMES, rules: { target: 20 } };
const FIVE_TURNS = new Array(5).fill('[5 6], roll, [5 6], hold').join(', ');
const PARTY_WON = `${FIVE_TURNS}, [5 6], roll, [5 6], roll, [1 2], hold`;
const SHORT_RACE = { ...LONG_RACE, rules: { target: 30 } };
const after = (screen, game, request) => (services) => ({ screen, saved: finished(services, game, request) });

const withHistory = (screen) => (services) => {
  finished(services, shutTheBox, SHORT_BOX);
  finished(services, eyesHaveIt, SHORT_RACE);
  services.archive.save(summarise(matchFrom(shutTheBox, LOST_BOX, BIG_BOX)));
  return screen && { screen };
};

/** A second game for six, which has just ended. */
function secondParty(services) {
  const { session: first } = play(eyesHaveIt, PARTY_WON, PARTY)(services);
  services.archive.save(first.summary());
  return play(eyesHaveIt, PARTY_WON, PARTY)(services);
}

/** Both dailies on each of the last three days, yesterday's first. */
const pastDailies = lazily(() => {
  const services = newServices();
  return [1, 2, 3].flatMap((back) =>
    services.games.map(dailyOf).map((daily) => {
      const date = daysAfter(today(), -back);
      const record = openDailyRecord(services.archive, daily, NAMES[0], date);
      const session = new Session(services, {
        ...record,
        id: `daily-${daily.name}-${date}`,
        daily: { date, counts: true },
      });
      return playOn(session, ({ moves }) => moves.at(back === 1 ? -1 : 0)).summary();
    }),
  );
});

const withDailies =
  (screen, which = 0) =>
  (services) => {
    const games = pastDailies();
    for (const saved of games) services.archive.save(saved);
    return { screen, saved: games[which] };
  };

function playBoxes(services, boxes) {
  const session = new Session(
    services,
    openDailyRecord(services.archive, services.games.map(dailyOf)[0], NAMES[0], '2026-01-01'),
  );
  return playOn(
    session,
    ({ moves }) => moves.at(-1),
    ({ round }) => round > boxes,
  );
}

const [BOX, EYES] = await loadCourses(GAME_MODULES);
const quiz = (course, make) => (services) => ({ screen: 'quiz', quiz: make({ services, course, person: 'You' }) });
const explore =
  (course, flags, rules = {}) =>
  () => ({ screen: 'explorer', course, scenario: course.explorer.fromFlags(flags, rules) });

function setUp(services) {
  services.settings.change({
    name: NAMES[0],
    setups: { box: { others: NAMES.slice(1), computer: 'none', rules: BIG_BOX.rules, dice: 'rolled' } },
  });
  return { screen: 'setup', game: shutTheBox };
}

// Screens that fill the window. Each has the function that opens it, the keys to press, and a text that then shows.
export const FILLING = {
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
    'Accuracy',
  ],
  "a child's wrong sum, and a hint": [play(shutTheBox, '[2 3]', CHILDS_BOX), [...'24dh'], 'Try the 5'],
  "the end of a child's game": [play(shutTheBox, LOST_BOX, CHILDS_BOX), [], '1 of 10 sums'],
  "a child's ten sums": [
    (services) => {
      const { record } = matchFrom(shutTheBox, LOST_BOX, CHILDS_BOX);
      return { screen: 'play', session: new Session(services, { ...record, sumsBefore: 9 }) };
    },
    [],
    'You did it!',
  ],
  "a past day's link": [
    (services) => {
      const start = () => play(shutTheBox, '[2 4]')(services);
      const options = ['Play these dice', "Play today's"].map((label) => ({ label, start }));
      return { screen: 'choice', title: 'A past day', text: 'That day is over, so they are only practice.', options };
    },
    [],
    'practice',
  ],
  'the end of one box': [play(shutTheBox, '[2 4], 2 4, [1 1]'), [], 'One mistake'],
  'one die or two, with real dice': [
    play(shutTheBox, 'two, [3 5], 3 5', { rules: { tiles: 6, oneDie: 'optional' } }, 'real'),
    ['1'],
    'the other face',
  ],
  'a score sheet with large totals': [
    play(eyesHaveIt, '[5 6], hold, [4 5], hold', { people: ['Ada', 'Bo'] }),
    ['s'],
    'Total',
  ],
  'a race': [play(eyesHaveIt, '[2 2]'), [], 'Your turn'],
  'a hint in a race': [
    play(eyesHaveIt, '[5 6], hold, [6 6], [1 1], roll, [1 1], roll, [5 6]', LONG_RACE),
    ['h'],
    'On average',
  ],
  'box cars': [play(eyesHaveIt, '[1 1], roll, [1 1], roll, [5 6], hold, [2 2], [6 6]', LONG_RACE), [], 'BOX CARS'],
  'a hint in a race for six': [play(eyesHaveIt, `${FIVE_TURNS}, [1 1], roll, [3 4]`, PARTY), ['h'], 'On average'],
  'the end of a race for six': [play(eyesHaveIt, PARTY_WON, PARTY), [], 'Wins so far'],
  'a tally of wins': [secondParty, [], 'Wins so far'],
  'the league': [withHistory('statistics'), [KEY.down], 'Wins'],
  'the pause menu': [play(eyesHaveIt, '[2 2], [5 6]'), [ESC], 'Main menu'],
  'a review of a box': [after('review', shutTheBox, SHORT_BOX), [], 'Best was'],
  'a review of a race': [after('review', eyesHaveIt, SHORT_RACE), [], 'Best was'],
  'a review at the end of a box': [after('review', shutTheBox, SHORT_BOX), [KEY.end], 'Left standing'],
  "a review's menu": [after('review', shutTheBox, SHORT_BOX), [KEY.enter], 'Score sheet'],
  'a review of five boxes': [withDailies('review'), [], 'Best was'],
  "a review beside par's box": [withDailies('review'), ['p'], 'Par rolled'],
  "a review beside par's race": [withDailies('review', 1), ['p', KEY.right], 'hide par'],
  'today, for a newcomer': [() => ({ screen: 'today' }), [], 'start a streak'],
  'the history of dailies': [withDailies('history'), [KEY.down], 'without a mistake'],
  today: [withDailies('today'), [KEY.left], 'par'],
  'the card of a round': [withDailies('card'), [], 'Total'],
  'the card of a race': [withDailies('card', 1), ['c'], 'Copied'],
  'a round between boxes': [(services) => ({ screen: 'play', session: playBoxes(services, 2) }), [], 'Par for box 2'],
  'the end of a round': [(services) => ({ screen: 'play', session: playBoxes(services, 5) }), [], 'without a mistake'],
  'statistics with a level': [withDailies('statistics'), [], 'Work on next'],
  learn: [withHistory('learn'), [KEY.right, '\t'], 'until tomorrow'],
  'the themes': [withHistory('learn'), [KEY.down, KEY.enter], 'All themes'],
  lessons: [() => ({ screen: 'lessons', course: BOX, person: NAMES[0] }), [], 'Roll the dice'],
  'the rule': [() => ({ screen: 'lessons', course: BOX, person: NAMES[0] }), [KEY.up], 'These tips'],
  'an example': [quiz(BOX, (pupil) => makeLessonQuiz(pupil, 4)), [], 'An example'],
  'a question in a race': [quiz(EYES, (pupil) => makeLessonQuiz(pupil, 0)), [KEY.enter, 'y', KEY.enter], 'Snake eyes'],
  'a puzzle at a box': [quiz(BOX, (pupil) => makePuzzleQuiz(pupil, undefined, 'a')), [], 'rolled'],
  'an answered puzzle': [quiz(EYES, (pupil) => makePuzzleQuiz(pupil, undefined, 'a')), ['n'], 'Your rating goes'],
  'the end of a quiz': [quiz(BOX, makeMistakeQuiz), [], 'None to put right'],
  'the explorer before a roll': [explore(BOX, { goal: 'digits' }, { tiles: 12 }), [], 'After'],
  'the explorer by faces': [explore(BOX, {}, { flips: 'faces' }), [KEY.down, KEY.end], '6-6'],
  'the explorer after a roll': [
    explore(BOX, { up: '1,2,3,4,5,6,9', roll: '10' }),
    [KEY.enter, KEY.backspace, KEY.end],
    'Pin',
  ],
  'the explorer at a shut box': [explore(BOX, { up: '1' }), ['1'], 'The box is shut'],
  'the explorer in a race': [explore(EYES, { scores: '60,105', rolls: '56,45,23' }, { target: 150 }), [], ' now'],
  "the explorer's rules": [explore(BOX, { goal: 'win', scores: '0,0' }), ['g'], 'Total 2'],
};

// Screens that are only as long as what they list, and so may leave a gap.
export const LISTS = {
  settings: [() => ({ screen: 'settings' }), [], 'Mouse'],
  history: [withHistory('history'), [KEY.down], '2 of 3'],
  statistics: [withHistory('statistics'), [KEY.enter], 'Work on next'],
  'results and dice': [withDailies('statistics'), [KEY.right, KEY.right, KEY.enter], 'dice thrown'],
  'a page of text': [
    ({ builtMaterial }) => ({
      screen: 'page',
      title: 'Lessons',
      report: reportRulesOfThumb(BOX, builtMaterial('box')),
    }),
    [],
    'Lessons',
  ],
  help: [play(shutTheBox, '[4 5]', BIG_BOX), ['?'], 'Tiles 1 to 12'],
  'the score sheet': [play(shutTheBox, new Array(7).fill(LOST_BOX).join(', '), BIG_BOX), ['s'], 'Total'],
};

/** Opens one of those, and waits for it to show. */
export async function showScreen([opening, keys, sight], terminal = FULL_COLOUR) {
  vi.setSystemTime(NOW);
  onTestFinished(() => vi.useRealTimers());
  const services = newServices({ symbols: terminal === ASCII ? 'ascii' : 'auto' });
  const app = await showApp(services, opening(services), terminal);
  if (keys.length > 0) await vi.waitUntil(() => !app.text.includes('Working out'), { timeout: 30_000, interval: 2 });
  await app.send(...keys);
  await app.until(sight);
  return app;
}
