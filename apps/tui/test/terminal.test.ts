import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { REACTION_MS } from '../src/ui/input/click-guard.js';
import { IS_LONG } from './support/long-run.js';
import { open, scripted } from './support/open.js';
import { newHome, preloading, readSavedRecords } from './support/run.js';
import { run } from './support/run-command.js';
import { BIN, environment, KEY, pasted } from './support/terminal.js';

const { up, down, right, enter, esc } = KEY;
const NODE = `"${process.execPath}"`;
const QUICK_BOX = `${NODE} "${BIN}" box --speed instant`;
const BOX = scripted('box', '45 45 12 12');

function cellsOf({ emulator }) {
  return Array.from({ length: emulator.rows }, (_, y) =>
    Array.from({ length: emulator.cols }, (_, x) => {
      const cell = emulator.buffer.active.getLine(y).getCell(x);
      return `${cell.getChars() || ' '}/${cell.getFgColor()}/${cell.getBgColor()}`;
    }),
  );
}

function expectRestored(app) {
  expect(app.isFullScreen).toBe(false);
  expect(app.emulator.modes).toMatchObject({
    bracketedPasteMode: false,
    mouseTrackingMode: 'none',
    sendFocusMode: false,
  });
  expect(app.raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(app.raw.lastIndexOf('\x1b[?25l'));
}

/** Runs the app with a module loaded first, under a shell that then reports the terminal's modes. */
function openWatched(preload = '', args = 'box') {
  const home = newHome();
  writeFileSync(
    join(home, 'preload.cjs'),
    `require('fs').writeFileSync(process.env.HOME + '/pid', String(process.pid)); ${preload}`,
  );
  const script = `echo before; ${NODE} -r "${home}/preload.cjs" "${BIN}" ${args}; echo "exit $?"; stty -a | grep -o ' [-]*icanon'; echo done`;
  return open(['-c', script], 'BOXCARS', { home, command: ['sh'] });
}

const pidOf = (app) => Number(readFileSync(join(app.home, 'pid'), 'utf8'));

describe('leaving', () => {
  it.each([
    ['q', (app) => app.send('q'), 0],
    ['Ctrl+C', (app) => app.send('\x03'), 0],
    ['SIGINT', (app) => process.kill(pidOf(app), 'SIGINT'), 0],
    ['SIGTERM', (app) => process.kill(pidOf(app), 'SIGTERM'), 143],
    ['SIGHUP', (app) => process.kill(pidOf(app), 'SIGHUP'), 129],
  ])('by %s restores the screen, the cursor and the modes', async (_name, leave, code) => {
    const app = await openWatched();
    leave(app);
    await app.until('done');
    expectRestored(app);
    expect(app.text).toMatch(new RegExp(`^before\\n[^]*exit ${code}\\n icanon`));
  });

  it('by an uncaught error restores them, and then prints it without a stack', async () => {
    const app = await openWatched("process.on('SIGUSR2', () => { throw new Error('Boom.'); });");
    process.kill(pidOf(app), 'SIGUSR2');
    await app.until('done');
    expectRestored(app);
    expect(app.text).toMatch(/^before\nBoxcars stopped: Boom\..*\nexit 1\n icanon/);
  });

  it('happens when the terminal goes away, even with no SIGHUP', async () => {
    const app = await openWatched(
      "process.on('SIGHUP', () => {}); process.on('exit', () => require('fs').rmSync(process.env.HOME + '/pid'));",
    );
    expect(pidOf(app)).toBeGreaterThan(0);
    app.pty.destroy();
    await expect.poll(() => spawnSync('test', ['-e', join(app.home, 'pid')]).status, { timeout: 30_000 }).toBe(1);
  });

  it.each([
    ['SIGHUP', ''],
    ['no SIGHUP', "process.on('SIGHUP', () => {});"],
  ])('is quiet when the terminal is closed, with %s', async (_name, preload) => {
    const home = newHome();
    const script = `trap : HUP; ${NODE} "${BIN}" box; echo $? > "${home}/status.new"; mv "${home}/status.new" "${home}/status"`;
    const app = await open(['-c', script], 'Roll to begin', { home, command: ['sh'], env: preloading(preload) });
    app.pty.destroy();
    await expect.poll(() => readFileSync(join(home, 'status'), 'utf8'), { timeout: 30_000 }).toMatch(/^(0|129)\n$/);
  });

  it.each([
    ['by itself', QUICK_BOX],
    ['under npm start', 'npm start'],
  ])('by Ctrl+Z gives the shell back, and fg redraws and takes keys, %s', async (_name, command) => {
    const home = newHome();
    writeFileSync(join(home, 'package.json'), JSON.stringify({ scripts: { start: QUICK_BOX } }));
    const app = await open(['--norc', '-i'], 'ready>', {
      home,
      cwd: home,
      command: ['bash'],
      env: { PS1: 'ready> ', npm_config_update_notifier: 'false' },
    });
    await app.send(command, enter).until('Roll to begin');
    await app.send('\x1a\x1a').until(/Stopped.*ready>/);
    expect([app.isFullScreen, app.emulator.modes.mouseTrackingMode]).toEqual([false, 'none']);
    await app.send('fg', enter).until('Roll to begin');
    expect(app.emulator.modes.mouseTrackingMode).toBe('vt200');
    await app.send(enter).until('You rolled');
  });

  /** Starts a game from an interactive shell, which has job control. */
  async function openUnderShell() {
    const home = newHome();
    const env = {
      PS1: 'ready> ',
      ...preloading("require('fs').writeFileSync(process.env.HOME + '/pid', String(process.pid));"),
    };
    const app = await open(['--norc', '-i'], 'ready>', { home, command: ['bash'], env });
    await app.send(QUICK_BOX, enter).until('Roll to begin');
    return app;
  }

  it('by a stop from outside gives the shell back too, time after time', async () => {
    const app = await openUnderShell();
    for (const stops of [1, 2]) {
      process.kill(pidOf(app), 'SIGTSTP');
      await app.until(() => app.text.match(/Stopped/g)?.length === stops);
      expect([app.isFullScreen, app.emulator.modes.mouseTrackingMode]).toEqual([false, 'none']);
      await app.send('fg', enter).until('Roll to begin');
    }
    await app.send(enter).until('You rolled');
  });

  it.each(['kill %1', 'bg; sleep 0.3; kill %1'])('by Ctrl+Z and then "%s" ends the app', async (command) => {
    const app = await openUnderShell();
    await app.send('\x1a').until(/Stopped.*ready>/);
    app.send(command, enter);
    await expect.poll(() => app.send(enter).text, { timeout: 30_000, interval: 100 }).toContain('Terminated');
    expect(app.isFullScreen).toBe(false);
  });

  it.each([
    ['q', 'q'],
    ['Ctrl+Z', '\x1a'],
  ])('by %s turns the mouse off first, and swallows the reports that were on their way', async (_name, key) => {
    // The app notes each step. Its wait lasts until the late report has come, however busy this machine is.
    const app =
      await openWatched(`const steps = [], { stdin, stdout } = process, { write } = stdout, { setRawMode } = stdin;
      const note = (step) => { steps.push(step); require('fs').writeFileSync(process.env.HOME + '/steps', steps.join()); };
      stdout.write = (text) => { if (text.includes('[?1000l')) note('mouse off'); return write.call(stdout, text); };
      stdin.setRawMode = (isRaw) => { if (!isRaw) note('raw off'); return setRawMode.call(stdin, isRaw); };
      const timers = require('timers/promises'), { setTimeout: sleep } = timers;
      timers.setTimeout = async (ms) => {
        if (!steps.includes('late report')) await require('events').once(stdin, 'data').then(() => note('late report'));
        await sleep(ms);
      };`);
    await app.send(key).until(() => app.emulator.modes.mouseTrackingMode === 'none');
    app.send('\x1b[<65;10;5M');
    const steps = () => readFileSync(join(app.home, 'steps'), 'utf8');
    await expect.poll(steps, { timeout: 30_000 }).toBe('mouse off,late report,raw off');
  });
});

describe('drawing', () => {
  it('never clears the screen or writes the last cell, and a cursor move writes only what changed', async () => {
    const app = await open(BOX, 'Roll to begin');
    await app.send(enter).until('You rolled 9');
    await app.settled();
    const [before, from] = [app.text, app.raw.length];
    await app.send(right).until(() => app.text !== before);
    expect(app.raw.length - from).toBeLessThan(300);
    await app.send('?').until('Keys');
    expect(app.emulator.buffer.active.getLine(23).getCell(79).getChars()).toBe('');
    await app.send('q').exited();
    for (const clear of ['[2J', '[3J', '[J', '[0J', 'c']) expect(app.raw).not.toContain(`\x1b${clear}`);
  });

  it('after any resize is the same as a fresh start at that size', async () => {
    const app = await open(BOX, 'Roll to begin');
    const moreSizes = IS_LONG
      ? [
          [480, 154],
          [40, 16],
          [39, 30],
        ]
      : [];
    for (const [cols, rows] of [[6, 3], ...moreSizes, [120, 40], [80, 24]]) {
      const fresh = await open(BOX, cols < 40 ? 'More' : 'esc menu', { cols, rows });
      await fresh.settled();
      const wanted = JSON.stringify(cellsOf(fresh));
      await app.resize(cols, rows).until(() => JSON.stringify(cellsOf(app)) === wanted);
    }
  });

  it('asks for room in a tiny window, where the game waits', async () => {
    const app = await open(BOX, 'More room', { cols: 30, rows: 10 });
    await app.send(enter).settled();
    await app.resize(80, 24).until('Roll to begin');
  });

  it('goes on as usual with CI set', async () => {
    const app = await open(BOX, 'Roll to begin', { env: { CI: 'true' } });
    expect([app.isFullScreen, app.raw.includes('48;2;')]).toEqual([true, true]);
  });

  it.each([
    ['NO_COLOR', [], { NO_COLOR: '1' }, /^[0127;]*$/],
    ['--no-color', ['--no-color'], {}, /^[0127;]*$/],
    ['16 colours', [], { TERM: 'xterm', COLORTERM: undefined }, /^(;?([0127]|[349][0-7]|10[0-7]))*$/],
    ['256 colours', [], { COLORTERM: undefined }, /^0(;1)?(;[34]8;5;\d+)*$/],
  ])(
    'with %s keeps to those colours, and the cursor and the tile states differ in shape',
    async (_name, flags, env, allowed) => {
      const app = await open([...BOX, ...flags], 'Roll to begin', { env });
      await app.send(enter, '9', enter, '2').until('2 picked');
      for (const piece of app.raw.split('\x1b[')) expect(/^([\d;]*)m/.exec(piece)?.[1] ?? '0').toMatch(allowed);
      const isBare = (cell) => cell === cellsOf(app)[2][3];
      const shapeAt = (tile) =>
        cellsOf(app)
          .slice(2, 8)
          .map((row) => isBare(row[8 * tile - 4]))
          .join();
      expect(new Set([1, 2, 9].map(shapeAt)).size).toBe(3);
      expect(app.lines[8].indexOf('▲')).toBe(15);
    },
  );

  it.each([
    ['--ascii', ['--ascii'], {}],
    ['a locale that is not UTF-8', [], { LANG: 'C' }],
  ])('with %s is ASCII on every screen', async (_name, flags, env) => {
    const app = await open([...scripted('box', '45 11 11 11', '--players', 'Zoë,李🎲'), ...flags], "Zoe's box", {
      env,
    });
    for (const [keys, sight] of [
      ['\r126\r\r2\r', 'wins'],
      ['r', 'a mistake'],
      [enter, 'Read the whole review'],
      [esc, 'enter more'],
      ['?', 'Help'],
      [esc, 'enter more'],
      [esc, 'Play again'],
      [esc, 'Main menu'],
      [up + up + enter, 'Statistics'],
      [down + enter, 'Start'],
      [enter + enter, 'first to 150'],
    ]) {
      await app.send(keys).until(sight);
      await app.settled();
    }
    expect([...app.raw].filter((character) => character > '~')).toEqual([]);
  });

  it('keeps columns aligned after a wide name', async () => {
    const app = await open(scripted('eyes', '12', '--players', '李🎲,Zoe\u0308'), 'turn');
    await app.settled();
    const columns = cellsOf(app)
      .slice(2, 4)
      .map((row) => row.findIndex((cell) => cell.startsWith('┤')));
    expect(columns[0]).toBeGreaterThan(40);
    expect(columns[1]).toBe(columns[0]);
  });

  it('stops, with no timers, when nothing is happening', async () => {
    const report =
      "process.on('SIGUSR2', () => require('fs').writeFileSync(process.env.HOME + '/busy', process.getActiveResourcesInfo().join()));";
    const app = await openWatched(report, 'box --speed fast --dice "45 12"');
    await app.send(enter).until('You rolled 9');
    await app.send('9', enter).until('You rolled 3');
    const busyWith = () => process.kill(pidOf(app), 'SIGUSR2') && readFileSync(join(app.home, 'busy'), 'utf8');
    await expect.poll(busyWith, { timeout: 30_000 }).toMatch(/^(TTYWrap,?)+$/);
  });
});

it('keeps the event loop awake while Yoga compiles, since Node can hang for good on an empty one', async () => {
  const report = `const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => {
      require('fs').writeFileSync(process.env.HOME + '/busy', process.getActiveResourcesInfo().join());
      return instantiate(...args);
    };`;
  const app = await openWatched(report);
  expect(readFileSync(join(app.home, 'busy'), 'utf8')).toContain('Timeout');
});

it('leaves fetch and the flags of V8 as it found them', async () => {
  const app = await openWatched(`const before = [fetch, require('v8').cachedDataVersionTag()];
    process.on('exit', () => console.log('same:', before[0] === fetch, before[1] === require('v8').cachedDataVersionTag()));`);
  await app.send('q').until('same: true true');
});

it('takes the mouse, until Settings gives it back for good', async () => {
  const app = await open([], 'Settings');
  await app.click('Settings');
  await app.until('Mouse on');
  await app.send(up, up, right).until(() => app.emulator.modes.mouseTrackingMode === 'none');
  await app.settled();
  expect((await open([], 'Settings', { home: app.home })).raw).not.toContain('[?1000h');
});

it('takes a click past column 95 from a terminal that reports it in raw bytes', async () => {
  const app = await open([], 'Settings', { cols: 220, rows: 30 });
  const y = app.lines.findIndex((line) => line.includes('Settings'));
  const x = app.lines[y].indexOf('Settings') + 30;
  expect(x).toBeGreaterThan(95);
  await sleep(2 * REACTION_MS);
  app.pty.write(Buffer.from([0x1b, 0x5b, 0x4d, 32, 33 + x, 33 + y]));
  await app.until('Mouse on');
});

describe('keys', () => {
  it('that arrive together act one by one', async () => {
    const app = await open(BOX, 'Roll to begin');
    await app.send('\r135\r', right.repeat(30), up, enter).until('Nothing adds up to 3');
    expect(readSavedRecords(app.home)[0].moves).toEqual(['[4 5]', '1 3 5', '[4 5]', '9', '[1 2]']);
  });

  it('work in application mode, with either Backspace and with Caps Lock', async () => {
    const app = await open(BOX, 'Roll to begin');
    for (const backspace of ['\x7f', '\x08']) {
      await app.send(backspace === '\x7f' ? enter : '', '\x1bOH\x1bOC\x1bOA').until('2 picked');
      await app.send(backspace).until('Pick tiles');
    }
    await app.send('H').until('chance to shut');
    expect(await app.send('Q').exited()).toMatchObject({ exitCode: 0 });
  });

  it('that are held never carry past a result', async () => {
    // The app's clock moves 33 ms with each read, as it does under key repeat, however busy this machine is.
    const env = preloading(`let now = 0; performance.now = () => now;
      const { emit } = process.stdin; process.stdin.emit = function (name, ...rest) { if (name === 'data') now += 33; return emit.call(this, name, ...rest); };`);
    const app = await open(scripted('box', '11 11'), 'Roll to begin', { env });
    await app.send(enter, '2').until('Press Enter to flip');
    await app.send(enter).until('You score 43');
    for (let repeat = 0; repeat < 10; repeat++) await sleep(33, app.send(enter));
    await app.settled();
    expect(app.text).toContain('You score 43');
    await app.send(enter).until('Roll to begin');
  });

  it('in a chord are not Esc, and Alt+Backspace erases a word', async () => {
    const app = await open([], 'Shut the Box');
    await app.send(enter, down, down, 'Ada Lo', `${esc}\x7f`, `${esc}x`, 'Bo').until('Ada Bo_');
  });

  it('from a keypad or a full-width keyboard are the same keys, and another alphabet is told the way', async () => {
    const app = await open(BOX, 'Roll to begin');
    await app.send('\x1bOM', '\x1bOq', '３').until('1 and 3 make 4');
    await app.send('р').until('Arrows and Enter reach everything');
  });

  it('never hold back Ctrl+C, and Ctrl+L draws everything again', async () => {
    const app = await open(BOX, 'Roll to begin');
    await app.send(enter).until('You rolled 9');
    await new Promise((resolve) => app.emulator.write('\x1b[2J', resolve));
    await app.send('\x0c').until('You rolled 9');
    // Were the keys before Ctrl+C all handled, the last two would flip the 9.
    await app.send('11'.repeat(50_000), '9\r\x03').exited();
    expect(readSavedRecords(app.home)[0].moves).toEqual(['[4 5]']);
  });

  it('that are pasted are never moves', async () => {
    const app = await open(BOX, 'Roll to begin');
    await app.send(enter, pasted('9\rq'), pasted('9'), '1').until('1 picked');
    expect(readSavedRecords(app.home)[0].moves).toEqual(['[4 5]']);
  });

  it('pasted into a name are text, cut with a word of why', async () => {
    const app = await open([], 'Shut the Box');
    await app.send(enter, down, down, pasted(`\x1b]0;x\x07${'a'.repeat(200)}`)).until('Cut to 20 columns');
    await app.send(enter, enter, enter).until('roll');
    await app.settled();
    expect(readSavedRecords(app.home)[0].players).toEqual([{ name: `?]0;x?${'a'.repeat(14)}` }]);
  });
});

describe('plain mode', () => {
  it('is chosen for TERM=dumb, with no escape codes, and Ctrl+C quits it', async () => {
    const app = await open(['box', '--dice', '45 12'], 'Which tiles make 9?', { env: { TERM: 'dumb' } });
    await app.send('9', enter).until('Which tiles make 3?');
    expect(await app.send('\x03').exited()).toMatchObject({ exitCode: 0 });
    expect(app.text).toContain('boxcars resume');
    expect(app.raw).not.toContain('\x1b');
  });

  it('ends quietly when its reader closes the pipe', () => {
    const script = `yes n | (${NODE} "${BIN}" eyes --target 200 --players A,B; echo "exit $?" >&2) | head -1`;
    expect(spawnSync('sh', ['-c', script], { env: environment(newHome()), encoding: 'utf8' }).stderr).toBe('exit 0\n');
  });
});

describe('escape codes never reach the terminal', () => {
  const TITLE = '\x1b]0;owned\x07\x9b31m';
  const ESCAPES = new RegExp(`${TITLE.slice(0, 2)}|${TITLE.at(-4)}`);

  it('from a seed', async () => {
    const app = await open(['box', '--seed', TITLE], 'Roll to begin');
    await app.send('?').until('dice code is "?]0;owned??31m');
    expect(app.raw + (await run(['box', '--seed', TITLE])).stdout).not.toMatch(ESCAPES);
  });

  it('from a name, a flag or a record file', async () => {
    const home = newHome();
    const record = JSON.parse(readFileSync(join(import.meta.dirname, 'records/1-eyes-classic.json'), 'utf8'));
    const [named, illegal] = [join(home, 'named.json'), join(home, 'illegal.json')];
    writeFileSync(named, JSON.stringify({ ...record, players: [record.players[0], { name: TITLE }] }));
    writeFileSync(illegal, JSON.stringify({ ...record, moves: [TITLE] }));
    const app = await open(['review', named], 'owned', { home });
    const commands = [
      ['review', named],
      ['review', illegal],
      ['box', '--players', TITLE],
      ['box', `--${TITLE}`],
      [TITLE],
      ['export', TITLE],
    ];
    const outputs = await Promise.all(commands.map((args) => run(args)));
    for (const { stdout, stderr } of [...outputs, { stdout: app.raw, stderr: '' }]) {
      expect(stdout + stderr).toContain('owned');
      expect(stdout + stderr).not.toMatch(ESCAPES);
    }
  });
});
