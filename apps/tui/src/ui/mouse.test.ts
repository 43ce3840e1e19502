import { expect, it } from 'vitest';
import { matchFrom } from '../../test/support/play-out.js';
import { newServices, showApp } from '../../test/support/show-app.js';
import { newRecord } from '../core/play/new-record.js';
import { Session } from '../core/play/session.js';
import { summarise } from '../core/records/summary.js';
import { createSetup } from '../core/settings/setup.js';
import { shutTheBox } from '../games/box/game.js';
import { eyesHaveIt } from '../games/eyes/game.js';

const [WHEEL_UP, WHEEL_DOWN] = ['\x1b[<64;5;5M', '\x1b[<65;5;5M'];
// At 80×24.
const tile = (value) => ({ x: 8 * value - 1, y: 5 });
const [FIRST_DIE, SECOND_DIE] = [
  { x: 33, y: 12 },
  { x: 45, y: 12 },
];

async function atTable(game, dice) {
  const services = newServices();
  const session = new Session(services, newRecord(game, createSetup(game), dice));
  return [await showApp(services, { screen: 'play', session }), () => session.match.record.moves];
}

it('plays a box by its dice, its tiles and its buttons', async () => {
  const [app, moves] = await atTable(shutTheBox, { kind: 'scripted', faces: [4, 5, 1, 1, 1, 1] });
  for (const place of [FIRST_DIE, tile(4), tile(3), SECOND_DIE, tile(3), tile(5)]) await app.click(place);
  await app.until('4 and 5 make 9. Press the dice to flip.');
  for (const place of [SECOND_DIE, tile(2), 'enter flip']) await app.click(place);
  expect(moves()).toEqual(['[4 5]', '4 5', '[1 1]', '2', '[1 1]']);
  await app.click('Menu');
  await app.until('two dice games');
});

it('turns real dice', async () => {
  const [app, moves] = await atTable(shutTheBox, { kind: 'real' });
  for (const place of [FIRST_DIE, SECOND_DIE, SECOND_DIE, 'enter confirm']) await app.click(place);
  expect(moves()).toEqual(['[1 2]']);
});

it('gives a menu over the table all the clicks, and closes it on one outside', async () => {
  const [app, moves] = await atTable(eyesHaveIt, { kind: 'scripted', faces: [2, 2, 5, 6, 3, 3] });
  for (const place of ['▸ Start', '▸ Roll', 'esc menu', 'Hold 11']) await app.click(place);
  expect([moves(), app.text.includes('Main menu')]).toEqual([['[2 2]', '[5 6]'], false]);
  for (const place of ['Hold 11', 'esc menu', 'Score sheet']) await app.click(place);
  await app.until('Total 0 11');
});

it('opens a row with one click, and changes an option', async () => {
  const app = await showApp(newServices());
  for (const place of ['Flip every tile', 'More rules', 'Scoring', 'Scoring']) await app.click(place);
  await app.until('Scoring ◂ count ▸');
  await app.click('◂');
  await app.send(WHEEL_UP, WHEEL_UP, WHEEL_UP);
  await app.until('▸ Tiles');
  await app.click('Start');
  await app.until('Roll to begin');
  expect(app.text).not.toContain('by count');
});

it("opens a past game, picks a point on its review's strip, and scrolls a page", async () => {
  const services = newServices();
  services.archive.save(summarise(matchFrom(shutTheBox, '[4 5], 1 2 6, [3 4], 7, [1 1]')));
  const app = await showApp(services, { screen: 'history' });
  for (const place of ['scored 29', 'Review']) await app.click(place);
  await app.until('You chose 1+2+6');
  const strip = app.lines.findIndex((line) => line.includes('[×]'));
  await app.click({ x: app.lines[strip].indexOf(']') + 2, y: strip });
  await app.until('You chose 7');
  await app.click('? help');
  app.resize(40, 16);
  await app.until('The board shows');
  await app.send(WHEEL_DOWN);
  expect(app.text).not.toContain('The board shows');
});
