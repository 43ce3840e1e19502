import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { starters } from '../src/games/box/starters.js';
import { run } from './support/run-command.js';
import { compareAll, FIRST_MOVE_SCRIPT, handIn } from './support/strategies.js';

const BOX = 'box --tiles 6';

it('refuses a module that sets its first call apart, even where its first answer is its usual one', async () => {
  const firstApart = (usual) => `let first = true;
    export default (position, moves) => { if (first) { first = false; return moves[0]; } return ${usual}; }`;
  const box = await compareAll({ 'a.mjs': firstApart('moves.at(-1)') }, BOX);
  const race = await compareAll(
    { 'a.mjs': firstApart("position.turn.points < 15 ? 'roll' : 'hold'"), 'box.mjs': starters.javascript },
    'eyes --target 10',
  );
  expect([box['a.mjs'].error, race['a.mjs'].error, race['box.mjs'].error]).toEqual([
    expect.stringContaining('same answer'),
    expect.stringContaining('same answer'),
    expect.stringContaining('starter for Shut the Box'),
  ]);
});

it.each(['MZ', '\x7fELF', '#!', '\xca\xfe\xba\xbe'])(
  'never gives a shell a file that only starts with %j',
  async (start) => {
    const cwd = handIn({ ok: FIRST_MOVE_SCRIPT });
    writeFileSync(join(cwd, 'fake.exe'), `${start}\ntouch ran\n`, { mode: 0o755, encoding: 'latin1' });
    const { strategies } = (await run(`compare ${BOX} fake.exe --json`.split(' '), { cwd })).json;
    expect([strategies[0].error, existsSync(join(cwd, 'ran'))]).toEqual([expect.stringMatching(/is not a/), false]);
  },
);

it('lets no command ignore a stray word', async () => {
  const lines = [
    'starter box',
    'odds eyes',
    'chart box',
    'simulate box',
    'explore box',
    'daily round',
    'watch box highest',
  ];
  for (const line of [...lines, 'box', 'history', 'stats', 'league box', 'review last']) {
    expect(await run([...line.split(' '), 'java']), line).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('"java" has no place'),
    });
  }
});
