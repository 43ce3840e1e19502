import { analysisOf, gamesOf, type HistoryServices, loadAnalysed, type Seated } from '../analysis/counted-games.js';
import { loadCoach } from '../analysis/load-review.js';
import type { SolverCache } from '../contract/coach.js';
import type { Question } from '../contract/teacher.js';
import { dayOf, today } from '../days.js';
import { groupedBy } from '../lists.js';
import { replay } from '../records/match.js';
import type { SavedGame } from '../records/summary.js';
import type { Task } from '../task.js';
import type { Course } from './course.js';
import { type Answer, answersOf } from './progress.js';
import type { Pupil } from './quiz.js';

/** A position that a person got wrong, in a game or as a puzzle. */
export interface Mistake {
  /** What an answer to it is filed under. */
  readonly filing: Pick<Answer, 'puzzle' | 'mistake'>;
  /** The same for the same position. It is never stored, so it may be in words. */
  readonly position: string;
  /** The last day on which it was got wrong. */
  readonly day: string;
  readonly source: { readonly saved: SavedGame; readonly step: number } | { readonly code: string };
}

const keyOf = ({ puzzle, mistake }: Mistake['filing']): string => puzzle ?? mistake ?? '';

function mistakesInGames(games: readonly Seated[]): Mistake[] {
  return games.flatMap((saved) =>
    (analysisOf(saved)?.mistakes ?? []).map(({ step, position }) => ({
      // A game's ID can differ between its copies, but not the moment at which it began.
      filing: { mistake: `${saved.record.startedAt} ${step}` },
      position: `${saved.game.words.variant(saved.record)}: ${position}`,
      day: dayOf(saved.record.updatedAt),
      source: { saved, step },
    })),
  );
}

/**
 * One person's mistakes in one game, each position once and the latest first. One is kept until it is answered rightly
 * on a later day than it was last got wrong. Practice and scripted games count too: a mistake is a mistake.
 */
export function openMistakes(
  { services, course: { game }, person }: Pupil,
  history: readonly SavedGame[],
  progress: readonly Answer[] = answersOf(services, person),
): Mistake[] {
  const played = history.flatMap((saved) => (saved.game === game ? { ...saved, practiceSeats: [] } : []));
  const answers = progress.filter((answer) => answer.game === game.id);
  const missed = answers.flatMap(({ puzzle: code, right, at }) =>
    code && !right ? { filing: { puzzle: code }, position: code, day: dayOf(at), source: { code } } : [],
  );
  const lastDays = (isRight: boolean): Map<string, string> =>
    new Map(answers.filter(({ right }) => right === isRight).map((answer) => [keyOf(answer), dayOf(answer.at)]));
  const [lastRight, lastWrong] = [lastDays(true), lastDays(false)];
  const latestFirst = (left: Mistake, right: Mistake): number => Date.parse(right.day) - Date.parse(left.day);
  const made = [...mistakesInGames(gamesOf(played, services.settings.get(), person)), ...missed]
    .reverse()
    .sort(latestFirst);
  return groupedBy(made, ({ position }) => position)
    .map(([mistake]) => {
      const wrongAgain = lastWrong.get(keyOf(mistake.filing)) ?? '';
      return wrongAgain > mistake.day ? { ...mistake, day: wrongAgain } : mistake;
    })
    .filter(({ filing, day }) => (lastRight.get(keyOf(filing)) ?? '') <= day)
    .sort(latestFirst);
}

/** Today's own wait for tomorrow, since their answers are still fresh. */
export const isDue = ({ day }: Mistake): boolean => day < today();

export const loadPlayed = (services: HistoryServices): Task<SavedGame[]> => loadAnalysed(services, () => true);

/** Undefined for a code that this Boxcars cannot read. */
export function* questionFor(
  solverCache: SolverCache,
  { teacher }: Course,
  { source }: Mistake,
): Task<Question | undefined> {
  if ('saved' in source) {
    const { game, record } = source.saved;
    const state = replay(game, record).states[source.step];
    const coach = yield* loadCoach(solverCache, source.saved);
    yield* coach.workFor?.(state) ?? [];
    return { setup: record, state, advise: (played) => coach.advise(state, played) };
  }
  try {
    return yield* teacher.pose(source.code, solverCache);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
