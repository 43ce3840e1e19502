import { describe, expect, it } from 'vitest';
import { matchFrom } from '../../../test/support/play-out.js';
import { newServices, showApp } from '../../../test/support/show-app.js';
import { KEY } from '../../../test/support/terminal.js';
import { summarise } from '../../core/records/summary.js';
import { shutTheBox } from '../../games/box/game.js';
import { eyesHaveIt } from '../../games/eyes/game.js';

const { up, down, left, right, enter, backspace, home, end } = KEY;
const ESC = '\x1b[27u';
const DELETE = '\x1b[3~';

/** Set-up with the focus on the name, and with Bo and Cy known from a past game. */
async function atName() {
  const services = newServices();
  services.archive.save(summarise(matchFrom(shutTheBox, '[1 1], 2', { people: ['Bo', 'Cy'] })));
  const app = await showApp(services, { screen: 'setup', game: shutTheBox });
  await app.send(down, down);
  await app.until('known names');
  return { app, services };
}

describe('a name that is being typed', () => {
  it.each([
    ['Left', [left, 'l'], 'Ann Bela'],
    ['Alt+Left, as xterm sends it', ['\x1b[1;3D', 'l'], 'Ann Bela'],
    ['Alt+Left, as a Mac sends it', ['\x1bb', 'O'], 'Ann OBea'],
    ['Home and Delete', [home, DELETE, 'E', end, '!'], 'Enn Bea!'],
    ['Left, Right and Backspace', [left, left, right, backspace], 'Ann Ba'],
  ])('can be mended with %s', async (_, keys, mended) => {
    const { app, services } = await atName();
    await app.send(...'Ann Bea', ...keys, enter, enter);
    expect(services.settings.get().name).toBe(mended);
  });

  it('loses none of its end when a letter does not fit in the middle', async () => {
    const { app } = await atName();
    await app.send('abcdefghijklmnopqrst', left, 'Z');
    expect(app.text).toMatch(/abcdefghijklmnopqrst.*Cut to 20/);
  });

  it('is not lost on coming back to it, by Left or by going through the known names', async () => {
    const { app } = await atName();
    await app.send(...'Ada', up, down, right);
    expect(app.text).toMatch(/Name (You|Bo|Cy)_/);
    await app.send(right, right, right, right, left);
    expect(app.text).toContain('Name Ada_');
    await app.send(left, 'd');
    expect(app.text).toContain('Name Adda ');
  });
});

describe('leaving set-up with Esc', () => {
  it('keeps the names and the style, and names no owner', async () => {
    const services = newServices();
    const app = await showApp(services, { screen: 'setup', game: shutTheBox });
    await app.send(down, right, down, ...'Ad', down, ...'Bo', down, down, right, ESC);
    await app.until('two dice games');
    const again = await showApp(services, { screen: 'setup', game: shutTheBox });
    expect(again.lines.map((line) => line.slice(0, 33).trim().replace(/ +/g, ' '))).toEqual(
      expect.arrayContaining(['Name 1 Ad', 'Name 2 Bo', 'Rule style pub']),
    );
    expect(services.settings.get().name).toBe('You');
  });

  it('keeps no name that could not be used', async () => {
    const services = newServices();
    const app = await showApp(services, { screen: 'setup', game: shutTheBox });
    await app.send(down, right, down, ...'Computer', down, '\x15', ESC, enter, enter);
    await app.until('Your box');
  });

  it('stores nothing if nothing was changed', async () => {
    const services = newServices();
    const app = await showApp(services, { screen: 'setup', game: shutTheBox });
    await app.send(down, ESC);
    expect(services.settings.get().setups).toEqual({});
  });
});

it.each([shutTheBox, eyesHaveIt])('folds away all but the people and the style in $title', async (game) => {
  const app = await showApp(newServices(), { screen: 'setup', game });
  const details = ['Dice', 'Dice code', game.houseRules[0].label];
  const labels = () => app.lines.map((line) => line.slice(5, 15).trim());
  expect(labels()).toEqual(expect.arrayContaining(['People', 'Name', 'Computer']));
  expect(labels().filter((label) => details.includes(label))).toEqual([]);
  await app.click('More rules');
  expect(labels()).toEqual(expect.arrayContaining(details));
});
