// A legal game never crashes. Random play seldom shuts a box or ties, so these games are steered towards both.

import { solve } from '@boxcars/shut-the-box/solver';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { makeRandomIndex } from '../src/core/learn/picking.js';
import { newRecord } from '../src/core/play/new-record.js';
import { Session } from '../src/core/play/session.js';
import { announceResult, moverOf, needOf, stateOf } from '../src/core/records/match.js';
import { listFacesThrown } from '../src/core/records/record.js';
import { createSetup } from '../src/core/settings/setup.js';
import { lazily } from '../src/core/task.js';
import { TILE_KEYS } from '../src/games/box/board/cursor.js';
import { shutTheBox } from '../src/games/box/game.js';
import { eyesHaveIt } from '../src/games/eyes/game.js';
import { runPlainGame } from '../src/plain/play.js';
import { IS_LONG } from './support/long-run.js';
import { forgetfulServices, memoryServices } from './support/memory.js';
import { tableSetups } from './support/play-out.js';
import { lines } from './support/run.js';
import { run } from './support/run-command.js';
import { showApp } from './support/show-app.js';
import { scriptedDialogue } from './support/talk.js';

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = { 1: FACES.map((face) => [face]), 2: FACES.flatMap((first) => FACES.map((second) => [first, second])) };
// Enough for a knockout that nobody can lose to be ended by ordinary dice.
const STEERED_EVENTS = 120;

/** Mostly, the roll or the move after which the mover stands best. With `echoes`, each seat throws as the one before did. */
function playEventfully(game, setup, seed, echoes) {
  const draw = makeRandomIndex(String(seed));
  const pick = (items) => items[draw(items.length)];
  const session = new Session(forgetfulServices(), newRecord(game, setup, { kind: 'real' }));
  const { computer } = setup.players.find((player) => player.computer) ?? {};
  let firstSeatsTurn = [];
  let echo = [];

  function steer(need) {
    const state = stateOf(session.match);
    const events = need.type === 'roll' ? ROLLS[need.dice] : need.moves;
    if (game !== shutTheBox || session.match.states.length > STEERED_EVENTS || draw(8) === 0) return pick(events);
    const solution = solve({ rules: { ...state.rules, players: 1 } });
    function worth(event) {
      const step = game.apply(state, event);
      const ended = step.happened.find(({ type }) => type === 'turn-ended');
      return ended ? Number(ended.result.standing.length === 0) : solution.value(step.state);
    }
    const best = Math.max(...events.map(worth));
    return pick(events.filter((event) => worth(event) === best));
  }

  for (let need = needOf(session.match); need.type !== 'over'; need = needOf(session.match)) {
    if (need.type === 'choice' && moverOf(session.match).computer) {
      const move = session.computerMove();
      if (move) session.play(move);
      continue;
    }
    const opensTurn = need.seat !== listSeatsSoFar(session.match).at(-1);
    if (opensTurn && need.seat === 0) firstSeatsTurn = [];
    const isEchoing = echoes && !computer && need.seat > 0 && session.match.states.length < STEERED_EVENTS;
    if (opensTurn) echo = isEchoing ? [...firstSeatsTurn] : [];
    const event = echo.shift() ?? steer(need);
    if (need.seat === 0) firstSeatsTurn.push(event);
    expect(session.play(event)).toBeUndefined();
  }
  return session.match;
}

const listSeatsSoFar = ({ game, states }) => states.slice(-2, -1).map((state) => game.next(state).seat);

/** What the people do, in order: each of their moves, and a throw wherever the screen waits for one. */
function listPeoplesMoves({ game, record, states }) {
  return record.moves.filter((_, step) => {
    const need = game.next(states[step]);
    return need.type === 'choice' && !record.players[need.seat].computer;
  });
}

function startScripted(services, { game, record }) {
  return new Session(services, newRecord(game, record, { kind: 'scripted', faces: listFacesThrown(record) }));
}

async function playInPlainMode(match) {
  const services = memoryServices({ speed: 'instant' });
  const session = startScripted(services, match);
  const io = scriptedDialogue(listPeoplesMoves(match).flatMap((move) => ['repeat', move]));
  await runPlainGame(session, io, services);
  expect(session.match.record.moves).toEqual(match.record.moves);
  expect(io.heard).toContain(announceResult(match));
  expect(io.heard).not.toMatch(/undefined|NaN/);
}

const SHORTCUTS = { roll: ['y'], hold: ['n'], one: ['1'], two: ['2'] };
const spellInKeys = (move) => SHORTCUTS[move] ?? [...move.split(' ').map((tile) => TILE_KEYS[tile - 1]), '\r'];

async function playOnScreen(match) {
  const services = memoryServices({ speed: 'instant' });
  const session = startScripted(services, match);
  const app = await showApp(services, { screen: 'play', session });
  for (let need = needOf(session.match); need.type !== 'over' && !app.hasExited; need = needOf(session.match)) {
    const played = session.match.record.moves.length;
    if (need.type === 'roll') await app.send('\r');
    else if (moverOf(session.match).computer) await app.send();
    else await app.send(spellInKeys(match.record.moves[played]).join(''));
    await vi.waitUntil(() => session.match.record.moves.length > played || app.hasExited, {
      timeout: 30_000,
      interval: 2,
    });
  }
  await app.until('Play again');
  await app.send('q');
  await app.exited;
  expect(session.match.record.moves).toEqual(match.record.moves);
}

function makeGames(game, setups, count) {
  const cases = fc.sample(fc.tuple(setups, fc.nat(), fc.boolean()), { seed: 30, numRuns: count });
  return cases.map(([setup, seed, echoes]) => playEventfully(game, setup, seed, echoes));
}

const company = (game, rules) =>
  fc.constantFrom(['Ada'], ['Ada', 'Bo'], ['Ada', 'Bo', 'Cy']).map((people) => createSetup(game, { people, rules }));
const smallTables = (game) => tableSetups(game).filter(({ players }) => players.length <= 3);

const GAMES_EACH = IS_LONG ? 20 : 5;

const TABLES = [
  ...shutTheBox.styles.map(({ name, rules }) => [`the style ${name}`, shutTheBox, company(shutTheBox, rules), 1]),
  ['any house rules of Shut the Box', shutTheBox, smallTables(shutTheBox), 3],
  ['any house rules of Eyes Have It', eyesHaveIt, smallTables(eyesHaveIt), 3],
].map(([name, game, setups, weight]) => ({
  name,
  game,
  listGames: lazily(() => makeGames(game, setups, weight * GAMES_EACH)),
}));

describe.each(TABLES)('a whole game under $name', ({ listGames }) => {
  it('is played to its end in plain mode', async () => {
    for (const match of listGames()) await playInPlainMode(match);
  });

  it('is played to its end on the screen', async () => {
    const games = listGames();
    // The screen is slower, so it gets one game in five.
    for (const match of games.slice(0, games.length / 5)) await playOnScreen(match);
  });
});

it('those games often shut a box before another is played, tie and knock out', () => {
  const boxTables = TABLES.filter(({ game }) => game === shutTheBox);
  const ends = boxTables.flatMap(({ listGames }) => listGames().slice(0, 5)).map(stateOf);
  const count = (test) => ends.filter(test).length;
  expect(count(({ results }) => results.slice(0, -1).some(({ standing }) => standing.length === 0))).toBeGreaterThan(3);
  expect(count(({ winners }) => winners.length > 1)).toBeGreaterThan(0);
  expect(
    count(({ rules, scores }) => rules.ending === 'knockout' && Math.max(...scores) >= rules.limit),
  ).toBeGreaterThan(0);
});

it('goes on after a box of six tiles is shut with one die', async () => {
  const args = ['box', '--style', 'junior', '--players', 'Ada,Bo', '--dice', '6 5 4 3 2 1 6 6', '--json'];
  const input = lines([6, 5, 4, 3, 2, 1, 6]);
  expect(await run(args, { input })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Standing: 1 2 3 4 5.'),
  });
});
