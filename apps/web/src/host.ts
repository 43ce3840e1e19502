// Gives the app a terminal and a folder, and runs it.
import { makeServices } from '@boxcars/tui/src/commands/make-services.js';
import { UsageError } from '@boxcars/tui/src/core/errors.js';
import type { Session } from '@boxcars/tui/src/core/play/session.js';
import type { Services } from '@boxcars/tui/src/core/services.js';
import type { Preferences } from '@boxcars/tui/src/core/settings/settings.js';
import { GAME_MODULES } from '@boxcars/tui/src/games/list.js';
import type { Screens } from '@boxcars/tui/src/ui/app.js';
import { loadScreens } from '@boxcars/tui/src/ui/load-screens.js';
import type { Route } from '@boxcars/tui/src/ui/navigation.js';
import { runApp } from '@boxcars/tui/src/ui/run.js';
import { BrowserFiles, findLocalStorage } from './browser-files.js';
import { explainBadLink, openLink, readLinkSettings } from './links.js';
import { findElement, hideNotice, showNotice } from './notice.js';
import { makePage } from './page.js';
import { fetchPuzzles, findPuzzles } from './puzzles.js';
import { forgetGame, rememberGame, reopenGame } from './reloading.js';
import { WebTerminal } from './web-terminal.js';

/** The warning in force. One may come before there is a screen to show it on. */
class Warnings {
  #message: string | undefined;
  #show: ((message: string | undefined) => void) | undefined;

  warn(message: string | undefined): void {
    this.#message = message;
    this.#show?.(message);
  }

  withdraw(): void {
    this.warn(undefined);
  }

  showWith(show: (message: string | undefined) => void): void {
    this.#show = show;
    show(this.#message);
  }
}

/** None for a bad link, which `chooseOpening` reports. */
function chooseOverrides(): Partial<Preferences> {
  try {
    return readLinkSettings(location.hash);
  } catch (error) {
    if (error instanceof UsageError) return {};
    throw error;
  }
}

/** The game from before a reload, or else what the link asks for. Undefined for the menu. */
async function chooseOpening(services: Services): Promise<Route | undefined> {
  try {
    return reopenGame(services) ?? (await openLink(location.hash, services));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    services.warn(explainBadLink(error));
    return undefined;
  }
}

async function loadScreensAndPuzzles(services: Services): Promise<Screens> {
  const [screens] = await Promise.all([loadScreens(GAME_MODULES, services), fetchPuzzles()]);
  return screens;
}

/** Ends the app once a newer tab has the store. A tab that was asleep hears of that only as it wakes. */
function giveWayToNewerTab(files: BrowserFiles, terminal: WebTerminal): void {
  function check(): void {
    if (files.isReplaced()) terminal.end();
  }
  addEventListener('storage', check);
  addEventListener('pageshow', check);
  document.addEventListener('visibilitychange', check);
}

/** Runs until another tab takes over, or something goes wrong. */
export async function hostApp(): Promise<void> {
  const files = new BrowserFiles(findLocalStorage());
  const warnings = new Warnings();
  const services = makeServices({
    modules: GAME_MODULES,
    files,
    notices: warnings,
    overrides: chooseOverrides(),
    // The solver's tables would treble the page's size, and it needs only a second to do without them.
    solverCache: () => undefined,
    builtMaterial: findPuzzles,
  });
  const terminal = new WebTerminal(findElement('#terminal'), findElement('#typing'), makePage(services));
  giveWayToNewerTab(files, terminal);
  addEventListener('hashchange', () => location.reload());
  addEventListener('error', ({ error }) => {
    if (error) terminal.end(error);
  });

  let atTable: Session | undefined;
  await runApp(terminal, {
    services,
    games: services.games,
    opening: await chooseOpening(services),
    loadScreens: () => loadScreensAndPuzzles(services),
    onWarning: (show) => warnings.showWith(show),
    onTable(session) {
      // A link belongs to the first table only.
      const hasLeftTable = atTable !== undefined && atTable !== session;
      if (hasLeftTable || !session) forgetGame();
      atTable = session;
    },
    onFrame({ targets }, bindings) {
      // For the checks, which cannot see what WebGL has drawn.
      Object.assign(window, { xterm: terminal.xterm, targets });
      hideNotice();
      if (atTable) rememberGame(atTable.match.record.id);
      terminal.noteTextField(bindings.some(({ keys }) => keys.includes('text')));
      if (files.isReplaced()) terminal.end();
    },
  });
  showNotice('Boxcars is now open in another tab, and your games are there.', 'Play here instead');
}
