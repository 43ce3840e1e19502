import { listCountedPeople, loadCountable } from '../core/analysis/counted-games.js';
import { makeLeague, startsWithLeague } from '../core/analysis/league.js';
import { Failure } from '../core/errors.js';
import { makeProfile } from '../core/learn/profile.js';
import { addLearners } from '../core/learn/progress.js';
import { makePuzzleQuiz } from '../core/learn/puzzle-quiz.js';
import { reportLeague } from '../reports/league.js';
import { reportStatistics } from '../reports/statistics.js';
import { choose } from './choose.js';
import type { Dialogue } from './dialogue.js';
import { runPlainQuiz } from './quiz.js';
import type { Visit } from './visit.js';

/** It asks only if there are several. Undefined is back or quit. */
async function choosePerson(io: Dialogue, people: readonly string[], owner: string): Promise<string | undefined> {
  if (people.length <= 1) return people[0] ?? owner;
  const lines = people.map((label) => ({ label }));
  const chosen = await choose(io, lines);
  return chosen?.label;
}

export async function showStatistics(visit: Visit): Promise<void> {
  const { services, io } = visit;
  const games = await io.wait('Reading the history', loadCountable(services));
  const settings = services.settings.get();
  if (startsWithLeague(games)) io.show(reportLeague(makeLeague(games, settings)));
  const people = addLearners(services, listCountedPeople(games, settings));
  const person = await choosePerson(io, people, settings.name);
  if (!person) return;
  visit.lastPerson = person;
  const profile = makeProfile(games, services, person);
  io.show(reportStatistics(profile, settings));
  if (profile.weakness) io.reply('Type train for puzzles on that mistake.');
}

export async function showLeague({ services, io }: Visit): Promise<void> {
  const games = await io.wait('Reading the history', loadCountable(services));
  io.show(reportLeague(makeLeague(games, services.settings.get())));
}

/** Gives puzzles on the mistake that the statistics name. */
export async function trainMistake({ services, io, lastPerson }: Visit): Promise<void> {
  const person = lastPerson ?? services.settings.get().name;
  const games = await io.wait('Reading the history', loadCountable(services));
  const { weakness } = makeProfile(games, services, person);
  const courses = await services.loadCourses();
  const course = courses.find(({ game }) => game === weakness?.game);
  if (!weakness || !course) throw new Failure('No mistake stands out yet. Learn has puzzles on every theme.');
  await runPlainQuiz(services, io, makePuzzleQuiz({ services, course, person }, weakness.theme));
}
