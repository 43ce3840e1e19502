import type { ChartCommand, OddsCommand, SimulateCommand } from '../core/contract/commands.js';
import type { Explorer } from '../core/contract/explorer.js';
import type { Game } from '../core/contract/game.js';
import type { CompareCommand } from '../core/contract/judge.js';
import type { Teacher } from '../core/contract/teacher.js';
import type { Course } from '../core/learn/course.js';
import type { Board } from '../ui/board/board.js';
import type { Editor } from '../ui/board/editor.js';

interface Parts<State, Happening, Cursor> {
  readonly game: Game<State, Happening>;
  /** Loaded apart from the rules and the words, so that the menu and plain play load no boards. */
  readonly loadBoard?: () => Promise<Board<NoInfer<State>, NoInfer<Happening>, Cursor>>;
  readonly odds?: OddsCommand;
  readonly simulator?: SimulateCommand;
  readonly compare?: CompareCommand;
  readonly chart?: ChartCommand;
}

/** A game with a course also needs a board with an editor, to show and set up positions, and `odds`, whose flags the explorer takes. */
interface WithCourse<State> {
  readonly loadCourse: () => Promise<{ teacher: Teacher<NoInfer<State>>; explorer: Explorer<NoInfer<State>> }>;
  readonly loadBoard: () => Promise<{ readonly editor: Editor }>;
  readonly odds: OddsCommand;
}

/** A game and its optional parts. With the game alone it is played line by line, saved and resumed. */
export type GameModule<State = unknown, Happening = unknown, Cursor = unknown> = Parts<State, Happening, Cursor> &
  (WithCourse<State> | { readonly loadCourse?: never });

/** Checks that a board is for its game's own states. After this, shared code carries them without looking inside. */
export function defineGame<State, Happening, Cursor>(parts: GameModule<State, Happening, Cursor>): GameModule {
  return parts;
}

/** Loads the course of each game that has one. */
export async function loadCourses(modules: readonly GameModule[]): Promise<Course[]> {
  const courses: Course[] = [];
  for (const { game, loadCourse } of modules) {
    if (!loadCourse) continue;
    const { teacher, explorer } = await loadCourse();
    courses.push({ game, teacher, explorer });
  }
  return courses;
}
