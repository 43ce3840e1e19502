import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newHome } from '../../../test/support/run.js';
import { withLock } from './lock.js';
import { makeMark } from './writer.js';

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
  await Promise.all(
    [1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, ['count.cjs'], { cwd: folder, env: {} })),
  );
  return [readFileSync(join(folder, 'count'), 'utf8'), readdirSync(join(folder, 'locks'))];
}

it('lets one process at a time read and then write', async () => {
  expect(await countTogether(newHome())).toEqual(['100', []]);
});

it("lets only one of several waiters through when they clear a dead holder's claim", async () => {
  const folder = newHome();
  mkdirSync(join(folder, 'locks'));
  writeFileSync(
    join(folder, `locks/count.${makeMark().replace(/^\d+/, spawnSync(process.execPath, ['-e', '0']).pid)}`),
    '',
  );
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

it.each([-7, 7, 3600])(
  "keeps apart copies on other machines, whose clocks are %d seconds from the disk's",
  async (seconds) => {
    const elsewhere = `
    const realPid = process.pid;
    require('os').hostname = () => 'machine' + realPid;
    const { now } = Date;
    Date.now = () => now() + ${seconds * 1000};`;
    expect(await countTogether(newHome(), elsewhere)).toEqual(['100', []]);
  },
);

it("waits six seconds for another machine's claim, however old its file looks, and then clears it", () => {
  const folder = newHome();
  const claim = join(folder, 'count.1-elsewhere-a');
  writeFileSync(claim, '');
  utimesSync(claim, 0, 0);
  let waited = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => waited);
  const pause = vi.spyOn(Atomics, 'wait').mockImplementation(() => {
    waited += 1000;
  });
  onTestFinished(() => [clock, pause].map((spy) => spy.mockRestore()));
  expect(withLock(join(folder, 'count'), () => waited)).toBe(6000);
  expect(readdirSync(folder)).toEqual([]);
});
