// A click means the row that is drawn under it, however far its list has scrolled.
import { expect, it } from 'vitest';
import { brink } from '../../../test/support/brink.js';
import { matchFrom } from '../../../test/support/play-out.js';
import { newServices, showApp } from '../../../test/support/show-app.js';
import { KEY } from '../../../test/support/terminal.js';
import { range } from '../../core/lists.js';
import { summarise } from '../../core/records/summary.js';
import { shutTheBox } from '../../games/box/game.js';

const ESC = '\x1b[27u';

function showHistory() {
  const services = newServices();
  for (const day of range(10, 30)) {
    const match = matchFrom(shutTheBox, '[1 1], 2, [1 2]');
    const time = `2020-01-${day}T12:00:00.000Z`;
    services.archive.save(summarise({ ...match, record: { ...match.record, startedAt: time, updatedAt: time } }));
  }
  return showApp(services, { screen: 'history' });
}

function showLongMenu() {
  const games = range(10, 29).map((number) => ({ ...brink, id: `game${number}`, title: `Game ${number}` }));
  return showApp(newServices({}, games));
}

function showFullSetup() {
  const services = newServices();
  services.settings.change({ setups: { box: { others: [...'BCDEF'], computer: 'none', rules: {}, dice: 'rolled' } } });
  return showApp(services, { screen: 'setup', game: shutTheBox });
}

const listRows = (app) => app.paint().targets.filter(({ key }) => key.name === 'click:row');

/** The letters and digits of a row, which do not change with the focus. */
const readRow = (app, { area }) => app.lines[area.y].slice(area.x, area.x + area.width).replace(/[^A-Za-z0-9]/g, '');

const findFocus = (app) => listRows(app).find(({ area }) => app.lines[area.y].slice(area.x, area.x + 3).includes('▸'));

it.each([
  ['History', showHistory, [KEY.end], [ESC]],
  ['the menu', showLongMenu, new Array(15).fill(KEY.down), [ESC]],
  ['set-up', showFullSetup, [KEY.end], []],
])('a click in %s, scrolled, takes the focus to the row under it', async (_, show, scroll, comeBack) => {
  const app = await show();
  app.resize(60, 16);
  const topRow = readRow(app, listRows(app)[0]);
  await app.send(...scroll);
  expect(readRow(app, listRows(app)[0])).not.toBe(topRow);

  for (const place of [1, 0]) {
    const row = listRows(app)[place];
    const clicked = readRow(app, row);
    await app.click({ x: row.area.x + 4, y: row.area.y });
    await app.send(...comeBack);
    expect(readRow(app, findFocus(app))).toBe(clicked);
  }
});
