import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newRecord } from '../src/core/play/new-record.js';
import { Session } from '../src/core/play/session.js';
import { saveEverything } from '../src/core/services.js';
import { createSetup } from '../src/core/settings/setup.js';
import { shutTheBox } from '../src/games/box/game.js';
import { runPlainGame } from '../src/plain/play.js';
import { makeMark } from '../src/storage/node/writer.js';
import { IS_LONG } from './support/long-run.js';
import { memoryServices } from './support/memory.js';
import { open, scripted } from './support/open.js';
import { lines, newHome, preloading, readSavedRecords, runBuilt, start } from './support/run.js';
import { run } from './support/run-command.js';
import { scriptedDialogue } from './support/talk.js';
import { BIN, environment, KEY } from './support/terminal.js';

const SAMPLE_PATH = join(import.meta.dirname, 'records/1-eyes-classic.json');
const SAMPLE = readFileSync(SAMPLE_PATH, 'utf8');
const SHORT_GAME = [['box', '--dice', '1111', '--json'], '2\n'];
const playShortGame = (options) => run(SHORT_GAME[0], { input: SHORT_GAME[1], ...options });

describe('review', () => {
  it('reads standard input, and a pipe by name', async () => {
    const expected = (await run(['review', SAMPLE_PATH, '--json'])).stdout;
    expect(runBuilt(['review', '-', '--json'], { input: SAMPLE }).stdout).toBe(expected);
    const script = `"${process.execPath}" "${BIN}" review <(cat "${SAMPLE_PATH}") --json`;
    expect(spawnSync('bash', ['-c', script], { env: environment(newHome()), encoding: 'utf8' }).stdout).toBe(expected);
  });

  it.each(
    [
      ['{\n  "a": [1, 2,\n  ]\n}', 'The input has a comma too many at line 2, column 13.'],
      ['{\n  "a": 1,\n}', 'has a comma too many at line 2, column 9.'],
      ['{\n  "a": 1\n  "b": 2\n}', 'is damaged at line 3, column 3'],
      ['{\n  "a": "b', 'is cut short'],
      [JSON.stringify({ ...JSON.parse(SAMPLE), moves: ['roll', 'hold', 7] }), 'its moves.2 is missing or wrong'],
      [' '.repeat(6e6), 'is over 5 MB'],
    ].map(([input, cause]) => [cause, input]),
  )('says that it %s', async (cause, input) => {
    expect(await run(['review', '-'], { input })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });

  const MOVES = IS_LONG ? 10_000 : 1000;

  it(`takes a record of ${MOVES} moves in a small heap`, () => {
    const moves = [...new Array(MOVES - 4).fill('[2 2]'), '[5 6]', 'hold', '[2 2]'];
    const input = JSON.stringify({
      ...JSON.parse(SAMPLE),
      rules: { target: 10 },
      players: [{ name: 'A' }, { name: 'B' }],
      moves,
    });
    expect(
      runBuilt(['review', '-', '--json'], { input, env: { NODE_OPTIONS: '--max-old-space-size=80' } }).json,
    ).toMatchObject({ result: 1 });
  });
});

describe('saving', () => {
  it.each([true, false])('writes through a linked settings file (which exists: %s)', async (exists) => {
    const [home, target] = [newHome(), join(newHome(), 'mine.json')];
    if (exists) writeFileSync(target, '{"format":"boxcars-settings","version":1}');
    symlinkSync(target, join(home, 'settings.json'));
    await run(['--plain'], { home, input: lines(['settings', 'name', 'Ada', 'back']) });
    expect([
      lstatSync(join(home, 'settings.json')).isSymbolicLink(),
      JSON.parse(readFileSync(target, 'utf8')).name,
    ]).toEqual([true, 'Ada']);
  });

  const renaming = (refusal) =>
    preloading(`const fs = require('fs'), { dirname } = require('path'), { renameSync } = fs, { now } = Date; let calls = 0, hours = 0;
    Date.now = () => now() + hours * 3_600_000;
    fs.renameSync = (from, to) => { const code = ${refusal}; if (code) throw Object.assign(new Error(code), { code }); renameSync(from, to); hours++; };`);

  it.each([
    ['the folders are on different disks', "dirname(from) !== dirname(to) && 'EXDEV'"],
    ['another program has the file open for a moment', "++calls % 3 > 0 && 'EPERM'"],
  ])('works when %s', async (_name, refusal) => {
    const home = newHome();
    expect((await playShortGame({ home, env: renaming(refusal) })).stderr).not.toContain('Warning');
    expect([readdirSync(join(home, 'playing')).length, readdirSync(join(home, 'finished')).length]).toEqual([0, 1]);
  });

  it("clears away a killed copy's draft, and not a running one's", () => {
    const home = newHome();
    mkdirSync(join(home, 'playing'));
    const running = makeMark();
    const killed = running.replace(/^\d+/, spawnSync('true').pid);
    for (const mark of [killed, running]) writeFileSync(join(home, 'playing', `.a.json.${mark}`), '{');
    // This process stands for the running copy, so the app needs one of its own.
    runBuilt(SHORT_GAME[0], { home, input: SHORT_GAME[1] });
    expect(readdirSync(join(home, 'playing'))).toEqual([`.a.json.${running}`]);
  });

  it('leaves the fresh draft of a copy in another container, and clears it once it is old', async () => {
    const home = newHome();
    mkdirSync(join(home, 'playing'));
    const mark = `${spawnSync('true').pid}-elsewhere-abc`;
    for (const name of ['fresh', 'old']) writeFileSync(join(home, 'playing', `.${name}.json.${mark}`), '{');
    utimesSync(join(home, 'playing', `.old.json.${mark}`), 0, 0);
    await playShortGame({ home });
    expect(readdirSync(join(home, 'playing'))).toEqual([`.fresh.json.${mark}`]);
  });

  it('removes files where rmSync does nothing, as on Windows under some folders', async () => {
    const home = newHome();
    await playShortGame({ home, env: preloading("require('fs').rmSync = () => {};") });
    expect([readdirSync(join(home, 'playing')), readdirSync(join(home, 'locks'))]).toEqual([[], []]);
  });

  /** A file in the way of a folder stands for a full disk. */
  function blockedHome() {
    const home = newHome();
    writeFileSync(join(home, 'playing'), '');
    return [home, () => rmSync(join(home, 'playing'))];
  }

  it('takes its warning back once it works again', async () => {
    const [home, unblock] = blockedHome();
    const app = await open(scripted('box', '45 12'), 'Roll to begin', { home });
    await app.send(KEY.enter).until('! Cannot save');
    unblock();
    await app.send('9', KEY.enter).until(() => app.text.includes('You rolled 3') && !app.text.includes('Cannot save'));
    await app.send('q').exited();
    expect(app.text).not.toContain('Warning');
  });

  it('is tried again for every game that plain mode could not save, and not only the last', async () => {
    const services = memoryServices();
    const play = (faces) =>
      new Session(services, newRecord(shutTheBox, createSetup(shutTheBox), { kind: 'scripted', faces }));
    services.files.isFull = true;
    await runPlainGame(play([1, 1, 1, 1]), scriptedDialogue(['2']), services);
    expect(saveEverything(services)).toEqual([expect.stringMatching(/^Shut the Box could not be saved/)]);
    services.files.isFull = false;
    await runPlainGame(play([1, 2, 1, 1]), scriptedDialogue([]), services);
    expect([...services.archive.all()].map(({ record }) => record.moves)).toEqual([['[1 1]', '2', '[1 1]'], ['[1 2]']]);
    expect(saveEverything(services)).toEqual([]);
  });

  it('says on quitting which game was never saved', async () => {
    const [home] = blockedHome();
    expect((await run(['box', '--dice', '45'], { home })).stderr).toMatch(
      /Shut the Box could not be saved \(box-\w+\)\.\n$/,
    );
  });

  it('is tried once more on quitting, on screen and in plain mode', async () => {
    const [[home, unblock], [plainHome, unblockPlain]] = [blockedHome(), blockedHome()];
    const app = await open(scripted('box', '45'), 'Roll to begin', { home });
    await app.send(KEY.enter).until('! Cannot save');
    unblock();
    await app.send('q').until('Shut the Box is saved');
    const plain = start(['box', '--dice', '45'], plainHome);
    await plain.until((output) => output.includes('Which tiles'));
    unblockPlain();
    plain.child.stdin.end();
    await plain.exited;
    expect([home, plainHome].map((each) => readSavedRecords(each)[0].moves)).toEqual([['[4 5]'], ['[4 5]']]);
  });
});

describe('a line of input', () => {
  it.runIf(process.platform !== 'win32')('that never ends is refused at once, in a small heap', () => {
    const script = `"${process.execPath}" --max-old-space-size=60 "${BIN}" eyes </dev/zero`;
    expect(spawnSync('sh', ['-c', script], { env: environment(newHome()), encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: 'The input has a line of over 10,000 characters. Give one answer on each line.\n',
    });
  });

  it.each([
    [10_000, 0],
    [10_001, 1],
    [300_000, 1],
  ])('of %d characters gives the exit code %d, after the lines before it are played', async (length, status) => {
    const home = newHome();
    const input = lines(['9', 'x'.repeat(length)]);
    expect((await run(['box', '--dice', '45 44'], { home, input })).status).toBe(status);
    expect(readSavedRecords(home)[0].moves).toEqual(['[4 5]', '9', '[4 4]']);
  });
});

describe('the data folder', () => {
  it('needs no home folder when it is named', async () => {
    const env = { HOME: undefined, ...preloading("require('os').homedir = () => { throw new Error('No home.'); };") };
    expect([runBuilt(['--version'], { env }).status, (await playShortGame({ env })).status]).toEqual([0, 0]);
    expect(await playShortGame({ env: { ...env, BOXCARS_HOME: undefined } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Set BOXCARS_HOME'),
    });
  });

  it.runIf(process.platform === 'linux')('follows XDG_DATA_HOME only when that is absolute', async () => {
    const home = newHome();
    for (const XDG_DATA_HOME of ['relative', join(home, 'data')])
      await playShortGame({ home, env: { BOXCARS_HOME: undefined, XDG_DATA_HOME } });
    expect(['.local/share/boxcars', 'data/boxcars'].map((folder) => existsSync(join(home, folder)))).toEqual([
      true,
      true,
    ]);
  });
});
