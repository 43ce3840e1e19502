import { expect, it, onTestFinished, vi } from 'vitest';
import { memoryServices } from '../../test/support/memory.js';
import { playOn } from '../../test/support/play-out.js';
import { newHome, readSavedRecords } from '../../test/support/run.js';
import { run } from '../../test/support/run-command.js';
import { showApp } from '../../test/support/show-app.js';
import { scriptedDialogue } from '../../test/support/talk.js';
import { writeChallengeLink } from '../core/play/challenge.js';
import { openInPlain } from '../plain/opening.js';
import { writeLink } from '../reports/share.js';
import { explainBadLink, openLink, readLinkSettings, reopenGame } from './links.js';

async function follow(hash) {
  const route = await openLink(hash, memoryServices());
  return route.session;
}

it.each([
  ['#play=box&seed=otter&rounds=5', ['box', '--seed', 'otter', '--rounds', '5']],
  [
    '#play=box&seed=a%20%C3%A9&style=pub&shut-wins&players=Ada,Bo',
    ['box', '--seed', 'a é', '--style', 'pub', '--shut-wins', '--players', 'Ada,Bo'],
  ],
  [
    '#play=eyes&seed-hex=00260023&target=50&players=Ada,Bo',
    ['eyes', '--seed', '&#', '--target', '50', '--players', 'Ada,Bo'],
  ],
  ['#daily=round', ['daily', 'round']],
])('%s deals what the command deals, and so does the link that it shares', async (hash, args) => {
  const home = newHome();
  await run(args, { home });
  const [{ rules, players, dice, moves }] = readSavedRecords(home);
  const session = await follow(hash);
  session.roll();
  const { game, record } = session.match;
  expect(record).toMatchObject({ rules, players, dice, moves: moves.slice(0, 1) });
  const shared = await follow(writeChallengeLink(game, record));
  expect(shared.match.record).toMatchObject({ rules, dice, players: { length: players.length } });
});

it.each([
  ['#play=chess', 'The game must be box or eyes, not "chess".'],
  ['#daily=weekly', 'There is no daily game "weekly"'],
  ['#play=box&rounds=999', 'Rounds must be'],
  ['#play=box&target=50', 'does not know "target"'],
  ['#play=box&json', 'does not know "json"'],
  ['#play=box&daily=round', 'does not know "daily"'],
  ['#play=box&__proto__=x', 'does not know "__proto__"'],
  ['#play=box&seed=a&seed=b', 'gives "seed" twice'],
  ['#play=box&seed=a&real-dice', 'Give only one'],
  ['#play=box&real-dice=no', 'takes no value'],
  ['#play=box&seed-hex=zz', 'four hexadecimal digits'],
  ['#play=box&players=Ada,ada', 'Two players are named'],
  ['#play=box&speed=warp', 'Speed must be'],
  ['#play=%1B%5D0;x%07', 'not "?]0;x?"'],
  ['#hello', 'may have been cut off'],
  ['#date=2030-02-30&daily=round', 'is not a date'],
  ['#date=2999-01-01&daily=round', 'has not come yet'],
  [`#play=box&seed=${'x'.repeat(2000)}`, 'longer than 2000'],
])('refuses bad link %#, and names no flag', async (hash, cause) => {
  const message = await follow(hash).catch(explainBadLink);
  expect(message).toContain(cause);
  expect(message).not.toMatch(/--|command/);
});

it('opens the menu for no link, and the puzzle for its own', async () => {
  const services = memoryServices();
  expect(await openLink('', services)).toBeUndefined();
  expect(await openLink('#daily=puzzle', services)).toMatchObject({ screen: 'quiz' });
  expect(readLinkSettings('#daily=round&speed=fast')).toEqual({ speed: 'fast' });
});

it('takes an empty dice code as a code, as the command does', async () => {
  const { match } = await follow('#play=box&seed=');
  expect(match.record.dice).toEqual({ kind: 'seeded', seed: '' });
});

function setClock(time) {
  vi.setSystemTime(time);
  onTestFinished(() => vi.useRealTimers());
}

it.each([
  '#play=box&seed=otter-12&rounds=12',
  '#play=eyes&seed=a+b&target=150&players=A,B',
  '#daily=round',
  '#daily=race',
])('the link that %s shares gives the same dice or a message, however it is cut or ended', async (hash) => {
  const { game, record } = (await follow(hash)).match;
  const link = writeLink(game, record);
  const { dice, rules } = record;
  for (let length = 2; length < link.length; length++) {
    expect(await follow(link.slice(0, length)).catch(explainBadLink)).toContain('does not work');
  }
  for (const ending of ['', '.', ').', '!', ']', ',']) {
    expect((await follow(link + ending)).match.record).toMatchObject({ dice, rules });
  }
  expect(await follow(`${link}%E3%80%82`).catch(explainBadLink)).toContain('does not work');
});

it('drops a full stop after a dice code, unless it is written as a part of it', async () => {
  const codes = await Promise.all(['otter.', 'otter%2E'].map((code) => follow(`#play=box&seed=${code}`)));
  expect(codes.map(({ match }) => match.record.dice.seed)).toEqual(['otter', 'otter.']);
});

it("gives yesterday's dice as practice after midnight, and offers today's, on the screen and in plain mode", async () => {
  setClock('2030-01-01T23:00Z');
  const { game, record } = (await follow('#daily=round')).match;
  const link = writeLink(game, record);
  setClock('2030-01-02T01:00Z');
  const services = memoryServices();
  const choice = await openLink(link, services);
  expect(choice.options.map(({ start }) => start().session.match.record)).toMatchObject([
    { dice: record.dice, daily: { date: '2030-01-01', counts: false } },
    { daily: { date: '2030-01-02', counts: true } },
  ]);

  const app = await showApp(services, choice);
  await app.until('only practice');
  await app.click("Play today's");
  await app.until('daily 2030-01-02');
  const io = scriptedDialogue(['1']);
  await openInPlain({ services, io }, choice);
  expect(io.heard).toMatch(/only practice[\s\S]*2030-01-01/);
});

it('offers the unfinished game when it is opened twice, and only for the same link', async () => {
  const services = memoryServices();
  const { session } = await openLink('#seed=otter&play=box', services);
  session.roll();
  const { options } = await openLink('#seed=otter&play=box', services);
  expect(options.map(({ start }) => start().session.match.record.moves.length)).toEqual([1, 0]);
  expect(await openLink('#seed=otter&tiles=10&play=box', services)).toMatchObject({ screen: 'play' });
});

it('reopens a finished game after a reload only on its own day', async () => {
  setClock('2030-01-01T23:00Z');
  const services = memoryServices();
  const { session } = await openLink('#daily=round', services);
  const { id } = playOn(session, ({ moves }) => moves[0]).match.record;
  expect(reopenGame(id, services)).toMatchObject({ screen: 'play' });
  setClock('2030-01-02T08:00Z');
  expect(reopenGame(id, services)).toBeUndefined();
});
