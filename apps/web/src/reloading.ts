// The tab's entry in the browser's history remembers the game at the table, so that a reload goes on with it.
import { Failure } from '@boxcars/tui/src/core/errors.js';
import { Session } from '@boxcars/tui/src/core/play/session.js';
import type { Services } from '@boxcars/tui/src/core/services.js';
import type { Route } from '@boxcars/tui/src/ui/navigation.js';

function readRememberedId(): string | undefined {
  const id: unknown = history.state?.game;
  return typeof id === 'string' ? id : undefined;
}

export function rememberGame(id: string): void {
  if (id !== readRememberedId()) history.replaceState({ game: id }, '');
}

/** Takes the link out of the address, and forgets the game. A reload then opens the menu. */
export function forgetGame(): void {
  if (location.hash !== '' || readRememberedId()) history.replaceState(null, '', location.pathname + location.search);
}

/** The table as it was before a reload. Undefined if there was none, or if nothing had been played on it yet. */
export function reopenGame(services: Services): Route | undefined {
  try {
    const saved = services.archive.find(readRememberedId() ?? '');
    return saved && { screen: 'play', session: new Session(services, saved.record) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    services.warn(error.message);
    return undefined;
  }
}
