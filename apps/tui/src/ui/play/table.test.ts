import { describe, expect, it } from 'vitest';
import { listCells } from '../../../test/support/picture.js';
import { LOST_BOX, play } from '../../../test/support/screens.js';
import { newServices, showApp } from '../../../test/support/show-app.js';
import { KEY } from '../../../test/support/terminal.js';
import { newRecord } from '../../core/play/new-record.js';
import { Session } from '../../core/play/session.js';
import { createSetup } from '../../core/settings/setup.js';
import { shutTheBox } from '../../games/box/game.js';
import { eyesHaveIt } from '../../games/eyes/game.js';

const { left, right, enter, backspace, end } = KEY;

async function resume(...game) {
  const services = newServices();
  const route = play(...game)(services);
  return { app: await showApp(services, route), moves: () => route.session.match.record.moves };
}

async function begin(game, request, dice) {
  const services = newServices();
  const session = new Session(services, newRecord(game, createSetup(game, request), dice));
  return { app: await showApp(services, { screen: 'play', session }), moves: () => session.match.record.moves };
}

describe('with real dice, at "One die or two?"', () => {
  const atChoice = () => begin(shutTheBox, { rules: { tiles: 6, oneDie: 'optional' } }, { kind: 'real' });

  it.each([
    ['two faces are two dice', ['1', '5', enter], ['two', '[1 5]']],
    ['one face is one die', ['2', enter], ['one', '[2]']],
    ['nothing is played before Enter', ['1', '5'], []],
    ['a face that no die has is refused', ['7', '3', '4', enter], ['two', '[3 4]']],
    ['the buttons still choose', [right, enter, '1', '5', enter], ['two', '[1 5]']],
    ['erasing leads back to the buttons', ['4', backspace, enter], ['one']],
  ])('%s', async (_, keys, expected) => {
    const { app, moves } = await atChoice();
    await app.send(...keys);
    expect(moves()).toEqual(expected);
  });
});

describe('the arrows', () => {
  // With the 2 down, a 5 is made only by 5, or by 1 and 4.
  const atFive = () => resume(shutTheBox, '[1 1], 2, [2 3]');

  it.each([
    [[], 1],
    [[right], 4],
    [[right, right], 5],
    [[right, right, right], 5],
    [[end, left], 4],
    [['9', '9'], 5],
  ])('stop only on tiles that can be used: after %j, Enter picks the %i', async (keys, tile) => {
    const { app } = await atFive();
    await app.send(...keys, enter);
    expect(app.text).toContain(`Tile ${tile} picked`);
  });

  it('share the last line with the digits at 80×24', async () => {
    const { app } = await atFive();
    expect(app.lines.at(-1)).toMatch(/1-9 tile.*←→ move.*enter pick.*h hint/);
  });
});

it.each([
  ['a box', [shutTheBox, '[5 6]', { people: ['Ada', 'Bo'], rules: { tiles: 12 } }]],
  ['a race', [eyesHaveIt, '[2 2], [5 6]']],
])('stands still when a hint is asked for in %s', async (_, game) => {
  const sizes = [
    [40, 16],
    [46, 52],
    [60, 20],
    [80, 24],
    [120, 36],
  ];
  const { app } = await resume(...game);
  const findTargets = () =>
    sizes.map(([columns, rows]) => {
      app.resize(columns, rows);
      return app.paint().targets.filter(({ key }) => key.name === 'click:tile' || key.name === 'click:die');
    });
  const before = findTargets();
  await app.send('h');
  await app.until('Coach');
  expect(before.every((targets) => targets.length >= 2)).toBe(true);
  expect(findTargets()).toEqual(before);
});

it('uses the height of a phone for its tiles and its dice', async () => {
  const { app } = await resume(shutTheBox, '[4 5]');
  app.resize(46, 52);
  const narrowest = (name) =>
    Math.min(...app.paint().targets.flatMap(({ key, area }) => (key.name === name ? [area.width] : [])));
  // In one row, nine tiles could be only 3 columns wide.
  expect(narrowest('click:tile')).toBeGreaterThanOrEqual(7);
  expect(narrowest('click:die')).toBeGreaterThanOrEqual(14);
  for (const { key, area } of app.paint().targets.filter((target) => target.key.name === 'click:tile')) {
    await app.click({ x: area.x + 3, y: area.y + 3 });
    expect(app.text).toContain(`Tile ${key.index} picked`);
    await app.send(backspace);
  }
});

it.each([
  [80, 24],
  [46, 52],
  [120, 36],
  [200, 50],
])('keeps labels clear of their digits at %i×%i', async (columns, rows) => {
  const { app } = await resume(shutTheBox, '[4 5]');
  app.resize(columns, rows);
  const { x, y } = app.find('Sum left');
  const below = listCells(app.paint())[y + 1].slice(x, x + 'Sum left'.length);
  const upperHalves = below.map(({ glyph, fg, bg }) => (glyph === '▀' ? fg : bg));
  expect(new Set(upperHalves)).toEqual(new Set(['felt']));
});

it('has a side panel only in a game with a score sheet, and it is never empty', async () => {
  const single = await begin(shutTheBox, {}, { kind: 'seeded', seed: 'otter' });
  single.app.resize(120, 36);
  expect(single.app.text).not.toMatch(/Score sheet|│/);
  const { app } = await resume(shutTheBox, LOST_BOX, { people: ['Ada', 'Bo'] });
  app.resize(200, 50);
  expect(app.text).toMatch(/Score sheet.*Last moves.*How to play/);
});

it('has the dice code in its help, and not on its first line', async () => {
  const { app } = await begin(shutTheBox, {}, { kind: 'seeded', seed: 'otter' });
  expect(app.text).not.toContain('otter');
  await app.send('?');
  expect(app.text).toContain('dice code is "otter"');
});

it('calls nothing banked or lost after a double on the first roll', async () => {
  const { app } = await resume(eyesHaveIt, '[2 2]', { people: ['Ada', 'Bo'] });
  const felt = app.lines.slice(0, 17).join(' ');
  expect(felt).toMatch(/Ada scored.*The turn is over/);
  expect(felt).not.toMatch(/banked|lost/);
});

it('says how many rounds the score sheet has no room for', async () => {
  const { app } = await resume(eyesHaveIt, new Array(40).fill('[2 2]').join(', '), { people: ['Ada', 'Bo'] });
  const firstShown = Number(/earlier ─+ .*?(\d+) 0 0/.exec(app.text)[1]);
  expect(app.text).toContain(`${firstShown - 1} earlier`);
});
