// Tests of strategies that wait for a clock, start many processes, or ask about millions of positions.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newHome, runBuilt } from './support/run.js';
import {
  compareAll,
  FIRST_MOVE,
  FIRST_MOVE_SCRIPT,
  handIn,
  isRunning,
  lacksJava,
  lacksPython,
  runWith,
  script,
} from './support/strategies.js';
import { BIN, environment, Terminal } from './support/terminal.js';

const NEVER_TIMED = { timeout: 60_000 };

it.skipIf(lacksPython || lacksJava)('the three starters get the same figures over millions of positions', async () => {
  const starter = (language) => runBuilt(['starter', 'eyes', '--language', language]).stdout;
  const files = { 'a.mjs': starter('javascript'), 'a.py': starter('python'), 'A.java': starter('java') };
  const results = await compareAll(files, 'eyes --target 60');
  expect(results['a.mjs'].error).toBe(null);
  for (const name of ['a.py', 'A.java']) expect(results[name]).toEqual({ ...results['a.mjs'], file: name, name });
});

it('names a module that loops, with the position, and still judges the rest', async () => {
  const files = { 'a.mjs': 'export default ({ roll }, moves) => { while (roll[0] === 3); return moves[0]; };' };
  const { status, json, stderr } = await runWith(files, 'compare box a.mjs highest --json --time-limit 3');
  expect([status, stderr]).toEqual([1, 'There is no result for a.mjs.\n']);
  expect(json.strategies).toMatchObject([
    { chance: null, error: expect.stringMatching(/still running after 3 seconds.*rolled 3 and 1/) },
    { chance: expect.closeTo(0.0556, 4), error: null },
  ]);
});

describe('a program', () => {
  it('is refused if it changes its play long after the first positions', async () => {
    const files = { 'a.sh': script(`awk '{ print (NR > 400000 ? "hold" : "roll") }'`) };
    expect((await compareAll(files, 'eyes --target 10'))['a.sh'].error).toContain('remembers earlier calls');
  });

  it('reads the lines that the manual describes', () => {
    const saving = (answer) => script(`tee -a seen | ${answer}`);
    const cwd = handIn({ box: saving("cut -d';' -f3 | cut -d, -f1"), eyes: saving("sed 's/.*/hold/'") });
    expect(runBuilt(['compare', 'box', 'box', '--one-die', 'optional'], { cwd }).status).toBe(0);
    expect(runBuilt(['compare', 'eyes', 'eyes', '--target', '10'], { cwd }).status).toBe(0);
    const seen = new Set(readFileSync(join(cwd, 'seen'), 'utf8').split('\n'));
    // In the last, the second seat has 3 points and the first is past the target, which only that order allows.
    const expected = ['1 2 3 5 6 8;3 5;8,2 6,3 5,1 2 5', '1 2 4;;one,two', '10 3 40 1 3 22 2'];
    expect(expected.filter((line) => !seen.has(line))).toEqual([]);
    expect(seen.has('10 40 3 1 3 22 2')).toBe(false);
  });

  it.skipIf(lacksJava)("gets a Java error's file, line and message, under any folder name and locale", async () => {
    const inMain = (code) =>
      `public class Mine { // Zoë\n  public static void main(String[] args) {\n    ${code}\n  }\n}`;
    const files = { 'Zoë/A.java': inMain('int x = count;'), 'B.java': inMain('Integer.parseInt("five");') };
    const results = await compareAll(files, 'box --tiles 6', { LANG: 'C' });
    expect(results.Zoë.error).toBe('It could not be compiled: cannot find symbol: variable count. See A.java, line 3.');
    expect(results['B.java'].error).toMatch(/NumberFormatException: For input string: "five".* See B.java, line 3\.$/);
  });
});

describe('what a strategy starts', () => {
  const SLEEPER = 'sleep 600 & echo $! > "$0.pid"';
  const readId = (cwd, name) => readFileSync(join(cwd, `${name}.pid`), 'utf8');

  it('ends with it, whether it finishes or runs out of time', async () => {
    const files = {
      'done.sh': FIRST_MOVE_SCRIPT.replace('\n', `\n${SLEEPER}\n`),
      'stuck.sh': script(`${SLEEPER}; wait`),
      'stuck.cjs': `require('child_process').spawnSync('sh', ['-c', '${SLEEPER}; wait', __filename]);`,
    };
    const cwd = handIn(files);
    const args = ['compare', 'box', ...Object.keys(files), '--tiles', '6', '--time-limit', '3', '--json'];
    const late = expect.stringContaining('still running after 3 seconds');
    expect(runBuilt(args, { cwd }).json.strategies.map(({ error }) => error)).toEqual([null, late, late]);
    for (const name of Object.keys(files))
      await expect.poll(() => isRunning(readId(cwd, name)), NEVER_TIMED).toBe(false);
  });

  async function startComparing(body, flags) {
    const cwd = handIn({ 'a.sh': script(body) });
    const args = [BIN, 'compare', 'box', 'a.sh', '--tiles', '6', ...flags];
    const child = spawn(process.execPath, args, { cwd, env: environment(cwd), stdio: 'ignore' });
    const exited = new Promise((resolve) => child.on('exit', resolve));
    onTestFinished(() => child.kill('SIGKILL'));
    await expect.poll(() => readId(cwd, 'a.sh'), NEVER_TIMED).toMatch(/\n/);
    return { cwd, child, exited, processId: Number(readId(cwd, 'a.sh')) };
  }

  it.each(['SIGINT', 'SIGKILL'])('ends when Boxcars gets %s', async (signal) => {
    const { child, processId } = await startComparing(`${SLEEPER}; wait`, []);
    expect(isRunning(processId)).toBe(true);
    child.kill(signal);
    await expect.poll(() => isRunning(processId), NEVER_TIMED).toBe(false);
  });

  it('is not charged for the time that Boxcars is suspended', async () => {
    // The script's parent is the process that holds the clock.
    const waiting = `echo $PPID > "$0.pid"; until [ -e go ]; do sleep 0.05; done\n${FIRST_MOVE_SCRIPT}`;
    const { cwd, child, exited, processId } = await startComparing(waiting, ['--time-limit', '3']);
    for (const id of [child.pid, processId]) process.kill(id, 'SIGSTOP');
    await new Promise((resolve) => setTimeout(resolve, 3500));
    for (const id of [child.pid, processId]) process.kill(id, 'SIGCONT');
    writeFileSync(join(cwd, 'go'), '');
    expect(await exited).toBe(0);
  });
});

describe('watch', () => {
  it('ends a strategy that prints for ever', async () => {
    const module = 'export default () => { for (;;) console.log("again"); };';
    const { status, stdout, stderr } = await runWith({ 'a.mjs': module }, 'watch box a.mjs --time-limit 1');
    expect([status, stderr]).toEqual([1, expect.stringContaining('still running after 1 second')]);
    expect(stdout.length).toBeLessThan(100_000);
  });

  it.for([
    ['python', 'a.py', lacksPython, /^def choose.*\n/m, '    print("tiles:", len(tiles))\n'],
    ['java', 'A.java', lacksJava, / choose\(.*\{\n/, 'System.out.println("tiles: " + tiles.length);\n'],
  ])('shows what the %s starter prints', async ([language, name, isMissing, inChoose, print], { skip }) => {
    skip(isMissing);
    const source = runBuilt(['starter', 'box', '--language', language]).stdout.replace(inChoose, `$&${print}`);
    const { choices } = (await runWith({ [name]: source }, `watch box ${name} --seed otter --json`)).json;
    expect(choices[0]).toMatchObject({ printed: ['tiles: 9'], move: '1 2 3 5' });
  });
});

describe('on the screen', () => {
  const files = {
    'year-1/handed-in/ada/strategy.mjs': `export default ${FIRST_MOVE};`,
    'year-1/handed-in/Maximiliana Wolfeschlegelsteinhausen-Bergerdorff_123456_assignsubmission/strategy.mjs': `export default ${FIRST_MOVE};`,
  };

  it('names drop what all the paths share, and JSON keeps it', async () => {
    const line = 'compare box year-1/*/*/strategy.mjs --tiles 6';
    const { stdout } = await runWith(files, line);
    expect(stdout).toMatch(/1 {2}ada +\d/);
    expect(stdout).not.toMatch(/handed-in|strategy\.mjs/);
    expect((await runWith(files, `${line} --json`)).json.strategies.map(({ name }) => name)).toEqual(
      Object.keys(files).sort(),
    );
  });

  it.each([
    ['box --tiles 6', 80],
    ['eyes --target 10', 40],
  ])('compare %s fits a window of %i columns', async (flags, cols) => {
    const args = ['compare', ...flags.split(' '), 'year-1/*/*'];
    const terminal = new Terminal(args, { home: newHome(), cwd: handIn(files), cols });
    onTestFinished(() => terminal.pty.kill());
    await expect.poll(() => terminal.exit && terminal.raw, { timeout: 60_000 }).toContain('Each loss');
    const report = terminal.raw.slice(terminal.raw.search(/Shut the Box|Eyes Have It/));
    expect(report.split('\r\n').filter((line) => line.length >= cols)).toEqual([]);
    expect(report).toMatch(/Maximiliana/);
  });
});
