import { expect, it } from 'vitest';
import { ASCII, cellsIn } from '../../../../test/support/picture.js';
import { finish, matchFrom } from '../../../../test/support/play-out.js';
import { newServices, showApp } from '../../../../test/support/show-app.js';
import { KEY } from '../../../../test/support/terminal.js';
import { loadReviews } from '../../../core/analysis/load-review.js';
import { summariseReviews } from '../../../core/analysis/summarise.js';
import { lessonQuiz } from '../../../core/learn/lesson-quiz.js';
import { shutTheBox } from '../../../games/box/game.js';
import { coursesIn } from '../../../games/define-game.js';
import { GAME_MODULES } from '../../../games/list.js';

const [BOX, EYES] = await coursesIn(GAME_MODULES);

async function explore(course, flags, rules) {
  const opening = { screen: 'explorer', course, scenario: course.explorer.fromFlags(flags, rules) };
  const app = await showApp(newServices({ symbols: 'ascii' }), opening, ASCII);
  app.resize(120, 50);
  return app;
}

it("the explorer's bars are as tall as their figures, from zero", async () => {
  const { lines } = await explore(BOX, { up: '1,2,3,5,6,8' }, {});
  const row = lines.findIndex((line) => line.includes('Then'));
  const bars = [...lines[row].matchAll(/\d+\.\d/g)].map(({ 0: figure, index }) => ({
    figure: Number(figure),
    height: lines.slice(row).filter((line) => line[index + 1] === '#').length,
  }));
  const [tallest] = bars.toSorted((left, right) => right.figure - left.figure);
  expect([bars.length, tallest.height > 8]).toEqual([11, true]);
  for (const { figure, height } of bars)
    expect(Math.abs(height - (figure / tallest.figure) * tallest.height)).toBeLessThan(0.6);
});

it('the map has your score across and theirs upwards', async () => {
  const { lines } = await explore(EYES, { scores: '60,105', rolls: '56,45,23' }, { target: 150 });
  const map = lines.flatMap((line) => line.slice(30).match(/-[-#o]{50,}#/) ?? []);
  const shareHeld = (row) => row.replaceAll('-', '').length / row.length;
  // With them about to win, only holding to win will do: from 125 of 150. With them at 0, a lead is worth guarding sooner.
  expect(shareHeld(map[0])).toBeCloseTo(25 / 150, 1);
  expect(shareHeld(map.at(-1))).toBeGreaterThan(0.3);
});

it('a question hides its answer, and shows it after a wrong one', async () => {
  const services = newServices();
  const app = await showApp(services, {
    screen: 'quiz',
    quiz: lessonQuiz({ services, course: BOX, person: 'You' }, 1),
  });
  const lifted = () =>
    cellsIn(app.paint())[2].flatMap(({ bg }, x) => (bg === 'gold' && x % 8 === 7 ? (x + 1) / 8 : []));
  await app.send(KEY.enter);
  await app.until('You rolled 9');
  expect(lifted()).toEqual([]);
  await app.send('4', '5', KEY.enter);
  await app.until('Not quite');
  expect(lifted()).toEqual([9]);
});

it('statistics name the commonest mistake, and train its theme', async () => {
  const services = newServices();
  const [small, awkward] = ['[1 2], 1 2, [1 1]', '[4 5], 3 6, [1 1], 2, [1 1]'];
  for (const [index, moves] of [small, small, awkward].entries()) {
    const match = matchFrom(shutTheBox, moves);
    const record = { ...match.record, startedAt: `2026-01-0${index + 1}T00:00:00.000Z` };
    services.archive.save(summariseReviews({ ...match, record }, finish(loadReviews(services.solverCache, match))));
  }
  const app = await showApp(services, { screen: 'statistics' });
  await app.until('Spending small tiles');
  expect(app.text).toContain('2 times in your recent games');
  await app.send(KEY.enter);
  await app.until('Puzzles Keeping small tiles');
});
