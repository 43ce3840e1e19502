import type { Services } from '../core/services.js';
import type { Screens } from './app.js';
import type { Board } from './board/board.js';

/** A game and, if it can be played on the screen, the way to load its board. */
interface BoardOffer {
  readonly game: { readonly id: string };
  readonly loadBoard?: (() => Promise<Board>) | undefined;
}

/** Loads every screen but the menu, with the boards and the courses. */
export async function loadScreens(offers: readonly BoardOffer[], services: Services): Promise<Screens> {
  const boards = new Map<string, Board>();
  async function addBoard({ game, loadBoard }: BoardOffer): Promise<void> {
    if (loadBoard) boards.set(game.id, await loadBoard());
  }
  const [{ makeScreen }, courses] = await Promise.all([
    import('./routes.js'),
    services.loadCourses(),
    ...offers.map(addBoard),
  ]);
  return { boards, courses, makeScreen };
}
