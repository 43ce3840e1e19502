import type { OddsCommand } from '../../core/contract/commands.js';
import { type Game, themeOf } from '../../core/contract/game.js';
import { today } from '../../core/days.js';
import { asUsage, UsageError } from '../../core/errors.js';
import type { Course } from '../../core/learn/course.js';
import { mistakeQuiz } from '../../core/learn/mistake-quiz.js';
import { ratingOf } from '../../core/learn/player-rating.js';
import { answersOf, lessonsDone } from '../../core/learn/progress.js';
import { dailyQuiz, puzzleQuiz } from '../../core/learn/puzzle-quiz.js';
import type { Quiz } from '../../core/learn/quiz.js';
import { pickValue } from '../../core/pick-value.js';
import { flagOf } from '../../core/settings/house-rules.js';
import { checkedName } from '../../core/settings/setup.js';
import { explorePlainly } from '../../plain/explorer.js';
import { lessonsPlainly } from '../../plain/learn.js';
import { quizPlainly } from '../../plain/quiz.js';
import type { Context, Flags } from '../context.js';
import { givenTo } from '../game-command.js';
import { openScreen } from '../open-screen.js';
import { printWorksheet } from './worksheet.js';

const personFrom = ({ services }: Context, { player }: Flags): string =>
  player === undefined ? services.settings.get().name : checkedName(String(player));

/** By default the first. */
async function courseNamed({ services }: Context, word: string | undefined): Promise<Course> {
  const courses = await services.loadCourses();
  const ids = courses.map(({ game }) => game.id);
  const id = courses.find(({ game }) => game.alias === word)?.game.id ?? pickValue('The game', word ?? ids[0], ids);
  return courses[ids.indexOf(id)] as Course;
}

/** The JSON of all these commands: how the person stands in each game. */
async function answerWithProgress({ services, shell }: Context, player: string): Promise<void> {
  const answers = answersOf(services, player);
  const games = (await services.loadCourses()).map(({ game }) => ({
    game: game.id,
    ...ratingOf(answers, game),
    lessons: [...lessonsDone(answers, game)],
  }));
  shell.answer({ player, games }, () => []);
}

async function runQuiz(context: Context, quiz: Quiz, person: string): Promise<void> {
  if (context.wantsScreen) return openScreen(context, { screen: 'quiz', quiz });
  await quizPlainly(context.services, context.shell, quiz);
  return answerWithProgress(context, person);
}

export async function runLessons(context: Context, flags: Flags, word: string | undefined): Promise<void> {
  const { services, shell } = context;
  const [person, course] = [personFrom(context, flags), await courseNamed(context, word)];
  if (context.wantsScreen) return openScreen(context, { screen: 'lessons', course, person });
  await lessonsPlainly(services, shell, word ? [course] : await services.loadCourses(), person);
  return answerWithProgress(context, person);
}

export async function runPuzzles(context: Context, flags: Flags, word: string | undefined): Promise<void> {
  const [person, course] = [personFrom(context, flags), await courseNamed(context, word)];
  const clash = flags.mistakes && ['theme', 'list', 'seed'].find((name) => flags[name] !== undefined);
  if (clash) throw new UsageError(`--mistakes takes all your own, so it does not go with ${flagOf(clash)}.`);
  const names = (course.game.themes ?? []).map(({ name }) => name);
  const theme = flags.theme === undefined ? undefined : themeOf(course.game, pickValue('--theme', flags.theme, names));
  if (flags.list !== undefined) return printWorksheet(context, course, theme, flags);
  const pupil = { services: context.services, course, person };
  const quiz = flags.mistakes ? mistakeQuiz(pupil) : asUsage(() => puzzleQuiz(pupil, theme, flags.seed?.toString()));
  return runQuiz(context, quiz, person);
}

export async function runDailyPuzzle(context: Context, flags: Flags): Promise<void> {
  const [person, course] = [personFrom(context, flags), await courseNamed(context, undefined)];
  return runQuiz(context, dailyQuiz({ services: context.services, course, person }, today()), person);
}

export async function runExplorer(context: Context, flags: Flags, game: Game, odds: OddsCommand): Promise<void> {
  const { services, shell } = context;
  const course = await courseNamed(context, game.id);
  const scenario = course.explorer.fromFlags(...givenTo(game, odds, flags));
  if (context.wantsScreen) {
    // A position with no exact answer is refused before the screen opens, as `odds` refuses it.
    await shell.wait('Working out the odds', course.explorer.evaluate(scenario, services.solverCache));
    return openScreen(context, { screen: 'explorer', course, scenario });
  }
  const valuation = await explorePlainly(services, shell, course, scenario);
  const moves = valuation.moves.map(({ name, value }) => ({ move: name, value }));
  shell.answer({ value: valuation.value, moves }, () => []);
}
