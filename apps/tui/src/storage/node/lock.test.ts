import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { newHome } from '../../../test/support/run.js';
import { judgeFile } from './writer.js';

/** Four processes each add 1 to a count 25 times, dawdling between the read and the write. */
async function countTogether(folder, prelude = '') {
  const contents = `
    import { readFileSync, writeFileSync } from 'node:fs';
    import { withLock } from './lock.js';
    for (let turn = 0; turn < 25; turn++) withLock('locks/count', () => {
      const count = Number(readFileSync('count', 'utf8'));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3);
      writeFileSync('count', String(count + 1));
    });`;
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    outfile: join(folder, 'count.cjs'),
    bundle: true,
    platform: 'node',
    banner: { js: prelude },
  });
  writeFileSync(join(folder, 'count'), '0');
  await Promise.all([1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, ['count.cjs'], { cwd: folder })));
  return [readFileSync(join(folder, 'count'), 'utf8'), readdirSync(join(folder, 'locks'))];
}

it('lets one process at a time read and then write', async () => {
  expect(await countTogether(newHome())).toEqual(['100', []]);
});

it("lets only one of several waiters through when they clear a dead holder's claim", async () => {
  const folder = newHome();
  mkdirSync(join(folder, 'locks'));
  writeFileSync(join(folder, `locks/count.${spawnSync(process.execPath, ['-e', '0']).pid}`), '');
  expect(await countTogether(folder)).toEqual(['100', []]);
});

it('keeps apart copies in containers, which have one process ID and cannot see each other', async () => {
  const inContainer = `
    const realPid = process.pid;
    require('fs').readlinkSync = () => 'pid:[' + realPid + ']';
    Object.defineProperty(process, 'pid', { value: 1 });
    process.kill = () => false;`;
  expect(await countTogether(newHome(), inContainer)).toEqual(['100', []]);
});

it.each([
  ['a minute ago', -60, 'abandoned'],
  ['just now', 0, 'in-use'],
  ['in the future, by a wrong clock', 3600, 'abandoned'],
])("judges another machine's claim that was made %s", (_when, seconds, state) => {
  const claim = join(newHome(), 'count.1-elsewhere-a');
  const made = Date.now() / 1000 + seconds;
  writeFileSync(claim, '');
  utimesSync(claim, made, made);
  expect(judgeFile(claim, 30_000)).toBe(state);
});
