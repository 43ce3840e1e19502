import type { ChartCommand, OddsCommand, SimulateCommand } from '../core/contract/commands.js';
import type { Explorer } from '../core/contract/explorer.js';
import type { Game } from '../core/contract/game.js';
import type { CompareCommand } from '../core/contract/judge.js';
import type { Teacher } from '../core/contract/teacher.js';
import type { Course } from '../core/learn/course.js';
import type { Board } from '../ui/board/board.js';

/** A game and its optional parts. With the game alone it is played line by line, saved and resumed. */
export interface GameModule<State = unknown, Happening = unknown, Cursor = unknown> {
  readonly game: Game<State, Happening>;
  /** Loaded apart from the rules and the words, so that the menu and plain play load no boards. */
  readonly loadBoard?: () => Promise<Board<NoInfer<State>, NoInfer<Happening>, Cursor>>;
  /** For Learn. A game that has this has a coach and `odds` too. */
  readonly loadCourse?: () => Promise<{ teacher: Teacher<NoInfer<State>>; explorer: Explorer<NoInfer<State>> }>;
  readonly odds?: OddsCommand;
  readonly simulator?: SimulateCommand;
  readonly compare?: CompareCommand;
  readonly chart?: ChartCommand;
}

/** Checks that a board is for its game's own states. After this, shared code carries them without looking inside. */
export function defineGame<State, Happening, Cursor>(parts: GameModule<State, Happening, Cursor>): GameModule {
  return parts;
}

export const coursesIn = (modules: readonly GameModule[]): Promise<Course[]> =>
  Promise.all(modules.flatMap(({ game, loadCourse }) => loadCourse?.().then((parts) => ({ game, ...parts })) ?? []));
