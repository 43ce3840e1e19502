import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { newHome, readSavedRecords, runBuilt } from '../../tui/test/support/run.js';
import { DESKTOP } from './browser.js';
import { useBrowser } from './use-browser.js';

const { newProfile, openTab, visit } = useBrowser();

/** A box that ends on 43 after one flip. */
const SHORT_GAME = '#play=box&dice=1111&speed=instant';

async function playShortGame(tab) {
  await tab.until('Roll to begin');
  await tab.press('Enter', '2', 'Enter');
  await tab.until('Play again');
}

async function goToMenu(tab) {
  await tab.press('Escape');
  await tab.click('Main menu');
  await tab.until('two dice games');
}

it('draws with WebGL, starts a game on Enter twice, and weighs at most 500 KB gzipped', async () => {
  const tab = await visit(DESKTOP);
  await tab.until('two dice games');
  await tab.press('Enter', 'Enter');
  await tab.until('Roll to begin');
  expect(await tab.page.locator('.xterm-rows').count()).toBe(0);
  await expect.poll(() => tab.requests.join()).toContain('/puzzles-');
  const files = [...new Set(tab.requests)].map((url) => url.split('/').at(-1) || 'index.html');
  const sizes = files.map((name) => gzipSync(readFileSync(`${import.meta.dirname}/../dist/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(500_000);
});

it("falls back to xterm's own renderer without WebGL", async () => {
  const profile = await newProfile(DESKTOP);
  await profile.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  const tab = await openTab(profile, SHORT_GAME);
  await playShortGame(tab);
  await expect.poll(() => tab.page.locator('.xterm-rows').textContent()).toContain('Play again');
});

it('opens everything on the menu, with no word of a flag, a shell or quitting', async () => {
  const tab = await visit(DESKTOP, SHORT_GAME);
  await playShortGame(tab);
  await goToMenu(tab);
  await tab.press('q', 'Control+c');
  for (const row of ['Shut the Box', 'Eyes Have It', 'Today', 'Learn', 'History', 'Statistics', 'Settings']) {
    await tab.click(`${row}  `);
    await tab.until('esc back');
    const screen = (await tab.look()).join('\n');
    await tab.press('?');
    await tab.until('Help');
    expect(screen + (await tab.text())).not.toMatch(/[Qq]uit\b|shell|--[a-z]|boxcars [a-z]|\.json/);
    await tab.press('Escape');
    await tab.look();
    await tab.press('Escape');
    await tab.until('two dice games');
  }
});

describe('a link', () => {
  it('is copied with a result, and deals the dice that the command deals', async () => {
    const tab = await visit(DESKTOP, '#play=eyes&seed=otter&target=10&speed=instant');
    await tab.until('Start');
    while (!(await tab.look()).join().includes('Play again')) await tab.press('Enter');
    await tab.press('c');
    await tab.until('Copied, with a link');
    const link = /http\S+/.exec(await tab.clipboard())[0];
    expect(link).toMatch(/\/dist\/#seed=otter&target=10&play=eyes$/);

    const home = newHome();
    runBuilt(['eyes', '--seed', 'otter', '--target', '10'], { home });
    const friend = await visit(DESKTOP, link);
    await friend.until('Start');
    await friend.press('Enter');
    await expect.poll(async () => (await friend.storedGames())[0]?.moves[0]).toBe(readSavedRecords(home)[0].moves[0]);
  });

  it('is shown to select where the browser refuses to copy it', async () => {
    const profile = await newProfile(DESKTOP);
    await profile.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    const tab = await openTab(profile, '#seed=otter&target=10&speed=instant&play=eyes');
    await tab.until('Start');
    while (!(await tab.look()).join().includes('Play again')) await tab.press('Enter');
    await tab.press('c');
    expect(await tab.page.getByRole('dialog').getByRole('textbox').inputValue()).toContain('#seed=otter');
    expect((await tab.look()).join()).not.toContain('Copied');
  });

  it('that is bad gets a message and the menu, and a good one pasted after it works', async () => {
    const tab = await visit(DESKTOP, '#play=box&tiles=99');
    await tab.until('This link does not work. Tiles must be');
    await tab.until('Statistics');
    await tab.page.goto(`${tab.page.url()}#daily=round`);
    await tab.until('box 1 of 5');
  });

  it('whose dice run out leaves a way to start again', async () => {
    const tab = await visit(DESKTOP, '#play=box&dice=11&speed=instant');
    await tab.until('Roll to begin');
    await tab.press('Enter', '2', 'Enter');
    await tab.page.getByRole('button', { name: 'Start again' }).waitFor();
    expect(await tab.page.locator('#notice').textContent()).not.toMatch(/--|boxcars resume/);
    await tab.page.getByRole('button', { name: 'Start again' }).click();
    await tab.until('two dice games');
  });
});

describe('nothing is lost', () => {
  it.each([
    ['from a link', '#play=box&seed=otter', []],
    ['from the menu', '', ['Enter', 'Enter']],
  ])('when a game %s is reloaded', async (_name, link, keys) => {
    const tab = await visit(DESKTOP, link);
    await tab.until('Shut the Box');
    await tab.press(...keys, 'Enter');
    const [roll] = /You rolled \d+/.exec(await tab.until(/You rolled \d+\./));
    await tab.page.reload();
    await tab.until(roll);
    expect(await tab.storedGames()).toHaveLength(1);
    await goToMenu(tab);
    await tab.page.reload();
    await tab.until('two dice games');
  });

  it('in two tabs: the newer one plays, and the older can take over again', async () => {
    const profile = await newProfile(DESKTOP);
    const older = await openTab(profile, '#play=box&dice=45441111&speed=instant');
    await older.until('Roll to begin');
    await older.press('Enter', '9', 'Enter');
    await older.until('You rolled 8');
    const newer = await openTab(profile);
    await newer.until('Continue');
    await older.page.getByText('another tab').waitFor();
    await older.press('3', '5');
    await newer.press('Enter', '8', 'Enter');
    await newer.until('You rolled 2');
    await older.page.getByRole('button', { name: 'Play here instead' }).click();
    await older.until('You rolled 2');
    await newer.page.getByText('another tab').waitFor();
    expect((await older.storedGames()).map(({ moves }) => moves)).toEqual([['[4 5]', '9', '[4 4]', '8', '[1 1]']]);
  });

  function fillStore() {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  }

  function forbidStore() {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
  }

  it.each([
    ['full', fillStore, "this browser's store is full"],
    ['forbidden', forbidStore, 'does not let the page store anything'],
  ])('but a warning when the store is %s, and play goes on', async (_name, spoil, warning) => {
    const profile = await newProfile(DESKTOP);
    await profile.addInitScript(spoil);
    const tab = await openTab(profile, SHORT_GAME);
    await playShortGame(tab);
    await tab.until(warning);
    await tab.press('Escape');
    await tab.click('Same dice again');
    await playShortGame(tab);
    expect(await tab.text()).not.toContain(warning);
  });

  it('in a download, which another browser loads once however often it is asked', async () => {
    const tab = await visit(DESKTOP, SHORT_GAME);
    await playShortGame(tab);
    await goToMenu(tab);
    await tab.click('Backup');
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.click('Download everything')]);
    const backup = readFileSync(await download.path());

    const other = await visit(DESKTOP);
    for (const [buffer, answer] of [
      [Buffer.from('milk, eggs'), 'Nothing was changed'],
      [backup, 'Added 1 game'],
      [backup, 'was here already'],
    ]) {
      await other.click('Backup');
      const [chooser] = await Promise.all([other.page.waitForEvent('filechooser'), other.click('Load a download')]);
      await chooser.setFiles({ name: 'games.json', mimeType: 'application/json', buffer });
      await other.until(answer);
      await other.click('esc back');
    }
    expect((await other.storedGames()).map(({ moves }) => moves)).toEqual([['[1 1]', '2', '[1 1]']]);
  });
});
