// The built page in real Chromium, served from a folder below the site's root.

import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { REACTION_MS } from '../../tui/src/ui/input/click-guard.js';
import { findChromium } from '../scripts/find-browser.js';
import { serveFolder } from '../scripts/server.js';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

// Not a measure of speed: only a way to fail with the screen in view.
const GIVE_UP_MS = 30_000;

/** Chromium would prepare these for each new profile, which is over a third of the work of a short check. No page can see them. */
const UNUSED_FEATURES = ['SpareRendererForSitePerProcess', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Our list replaces Playwright's own, so it must also have those that call other hosts or upset the driver. */
const UNWANTED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'Translate',
];

export async function startBrowser(flags = []) {
  const { server, address } = await serveFolder(`${import.meta.dirname}/..`, 0);
  const disabled = `--disable-features=${[...UNUSED_FEATURES, ...UNWANTED_FEATURES].join()}`;
  const args = ['--disable-background-networking', '--enable-unsafe-swiftshader', disabled, ...flags];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return {
    address: `${address}dist/`,
    /** A browser profile of its own, with nothing stored. */
    newProfile: (device) => browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] }),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** One tab that shows Boxcars. */
export class Tab {
  /** Errors that the page threw, and what its content policy refused. */
  errors = [];
  requests = [];

  static async open(profile, address) {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(address);
    return tab;
  }

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('request', (request) => this.requests.push(request.url()));
  }

  async lines() {
    const read = () => {
      const { rows = 0, buffer } = window.xterm ?? {};
      return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y)?.translateToString() ?? '');
    };
    // In the middle of a reload there is no page to ask.
    return this.page.evaluate(read).catch(() => []);
  }

  async text() {
    return (await this.lines()).join(' ').replace(/\s+/g, ' ');
  }

  /** Waits for text or a pattern, however it is wrapped, and gives the screen's text. */
  async until(wanted) {
    for (const giveUpAt = Date.now() + GIVE_UP_MS; Date.now() < giveUpAt; await sleep(20)) {
      const text = await this.text();
      if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return text;
    }
    throw new Error(`Never saw ${wanted}. ${this.errors} The screen:\n${(await this.lines()).join('\n')}`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the screen has not changed for long enough that a click on it counts. */
  async look() {
    let before = [];
    let lines = await this.lines();
    do {
      before = lines;
      await sleep(REACTION_MS + 50);
      lines = await this.lines();
    } while (lines.join() !== before.join());
    return lines;
  }

  /** The middle of a cell, in pixels. */
  async locateCell(x, y) {
    const screen = await this.page.locator('.xterm-screen').boundingBox();
    const { cols, rows } = await this.page.evaluate(() => ({ cols: window.xterm.cols, rows: window.xterm.rows }));
    return { x: screen.x + ((x + 0.5) * screen.width) / cols, y: screen.y + ((y + 0.5) * screen.height) / rows };
  }

  /** The last place where this text is drawn. Spaces round it tell a button from the same word in a sentence. */
  async locate(text) {
    await this.until(text.trim());
    const lines = await this.look();
    const y = lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`${text} has gone. The screen:\n${lines.join('\n')}`);
    return this.locateCell(lines[y].lastIndexOf(text) + Math.floor(text.length / 2), y);
  }

  async click(text) {
    const { x, y } = await this.locate(text);
    await this.page.mouse.click(x, y);
  }

  /** Taps each text in turn. */
  async tap(...texts) {
    for (const text of texts) {
      const { x, y } = await this.locate(text);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** The size in pixels of something that can be tapped, and where it is. */
  async measureTarget(name, index) {
    const targets = await this.page.evaluate(() => window.targets);
    const { area } = targets.findLast(({ key }) => key.name === name && key.index === index);
    const from = await this.locateCell(area.x, area.y);
    const to = await this.locateCell(area.x + area.width, area.y + area.height);
    return { ...from, width: to.x - from.x, height: to.y - from.y };
  }

  /** Taps something that has no text, such as a tile. */
  async tapTarget(name, index) {
    await this.look();
    const targets = await this.page.evaluate(() => window.targets);
    const { area } = targets.findLast(({ key }) => key.name === name && key.index === index);
    const { x, y } = await this.locateCell(area.x + Math.floor(area.width / 2), area.y + Math.floor(area.height / 2));
    await this.page.touchscreen.tap(x, y);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Drags a finger from the middle of the page by this many pixels. */
  async swipe(across, down) {
    const session = await this.page.context().newCDPSession(this.page);
    const { width, height } = this.page.viewportSize();
    const STEPS = 10;
    for (let step = 0; step <= STEPS; step++) {
      const point = { x: width / 2 + (across * step) / STEPS, y: height / 2 + (down * step) / STEPS };
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** The games in the browser's store. */
  storedGames() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => /^boxcars\/(playing|finished)\//.test(key))
        .map(([, text]) => JSON.parse(text)),
    );
  }
}
