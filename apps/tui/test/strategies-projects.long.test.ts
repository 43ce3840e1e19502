// Python and Java projects as students hand them in, and the slips that beginners make.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { starters } from '../src/games/box/starters.js';
import { starters as raceStarters } from '../src/games/eyes/starters.js';
import { IS_LONG } from './support/long-run.js';
import { newHome, runBuilt } from './support/run.js';
import { compareAll, handIn, lacksJava, lacksPython, runWith, script } from './support/strategies.js';

const BOX = 'box --tiles 6';
const python = (body, top = '') => top + starters.python.replace(/^def choose.*\n/m, `$&    ${body}\n`);
const java = (body, fields = '') =>
  starters.java.replace(/ {4}static int\[\] choose.*\n/, `${fields}\n$&if (true) { ${body} }\n`);
/** Each of these is meant to play as `highest` does. */
const expectHighest = (results, names) =>
  expect(names.map((name) => [results[name].error, results[name].chance])).toEqual(
    names.map(() => [null, results.highest.chance]),
  );

describe.skipIf(lacksPython)('in Python', () => {
  it('marks the work and not the starter, says which file, and leaves out paperwork and tools', () => {
    const cwd = handIn({
      'class/ada/old/strategy.py': starters.python,
      'class/ada/HW7/src/strategy.py': python('return top(moves)', 'from tools.pick import top\nimport beside\n'),
      'class/ada/HW7/src/beside.py': '',
      'class/ada/HW7/tools/pick.py': 'def top(moves): return moves[0]',
      'class/ada/env/pyvenv.cfg': '',
      'class/ada/env/bin/strategy.py': python('return moves[-1]'),
      'class/ada/mvnw': script('exit 1'),
      'class/index.html': '',
      'class/bo.pdf': '',
    });
    const { json, status, stderr } = runBuilt(`compare ${BOX} class/* highest --json --out marks`.split(' '), { cwd });
    const [ada, highest] = json.strategies;
    expect([status, ada.file, ada.chance, highest.file]).toEqual([
      0,
      'class/ada/HW7/src/strategy.py',
      highest.chance,
      null,
    ]);
    expect(stderr).toContain('class/bo.pdf and class/index.html');
    for (const name of ['marks.csv', 'ada.txt'])
      expect(readFileSync(join(cwd, 'marks', name), 'utf8')).toMatch(/[ ,]HW7\/src\/strategy\.py\r?\n/);
  });

  it('refuses a coin that is tossed once, and a first call that is set apart, but not harmless randomness', async () => {
    const coin = python('return moves[0] if HEADS else moves[-1]', 'import random\nHEADS = random.random() < 0.5\n');
    const coins = Array.from({ length: IS_LONG ? 8 : 2 }, (_, copy) => `coin${copy}.py`);
    const files = {
      ...Object.fromEntries(coins.map((name) => [name, coin])),
      'first.py': python('return moves[FIRST.pop()] if FIRST else moves[-1]', 'FIRST = [0]\n'),
      'fair.py': python('return moves[0]', 'import random\nGREETING = random.random()\n'),
    };
    const results = await compareAll(files, `${BOX} highest`);
    for (const name of [...coins, 'first.py']) expect(results[name].error).toContain('same answer');
    expectHighest(results, ['fair.py']);
  });

  it('says what choose returned, tells a print from that, and names the other game', async () => {
    const results = await compareAll(
      {
        'none.py': python('return'),
        'place.py': python('return 0'),
        'prints.py': python('pass', 'print("Hello")\n'),
        'race.py': raceStarters.python,
      },
      BOX,
    );
    expect(Object.values(results).map(({ error }) => error)).toEqual([
      expect.stringMatching(/^Its choose returned None, and it must return the move "1"\..*every way/),
      expect.stringMatching(/^Its choose returned "0", and it must/),
      expect.stringMatching(/^It printed "Hello".*standard error/),
      expect.stringContaining('starter for Eyes Have It, not Shut the Box'),
    ]);
  });

  it('shows only the first lines of a loop that prints', async () => {
    const files = { 'a.py': python('for n in range(10**12): print("line", n)') };
    const { json } = await runWith(files, 'watch box a.py --time-limit 1 --json');
    expect([json.printed[0], json.printed.length, json.error]).toEqual([
      'line 0',
      11,
      expect.stringContaining('in a loop'),
    ]);
  });

  it.runIf(IS_LONG)('finds the position at which it loops, and stops one that eats memory', async () => {
    const loops = { 'a.py': python('while tiles == [2, 3, 5] and faces == [5]: pass') };
    expect((await compareAll(loops, `${BOX} --time-limit 1`))['a.py'].error).toMatch(
      /in a loop.*was 2 3 5 up, rolled 5\./,
    );
    const eats = { 'a.py': python('for move in moves: moves.append(bytearray(b"x") * 10**6)') };
    expect((await compareAll(eats, BOX))['a.py'].error).toContain('more than its 1,000 MB');
  });
});

describe.skipIf(lacksJava)('in Java', () => {
  it('compiles the sources that it needs, and never uses an old class, nor leaves anything behind', () => {
    const helper = (move) => `class Helper { static int[] pick(int[][] moves) { return moves[${move}]; } }`;
    const cwd = handIn({
      'ada/Strategy.java': java('return Helper.pick(moves);'),
      'ada/Helper.java': helper('moves.length - 1'),
      'ada/Broken.java': 'class Broken {',
      'bo/src/module-info.java': 'module hw {}',
      'bo/src/Main.java': 'public class Main { public static void main(String[] a) { System.out.println("Hi"); } }',
      'bo/src/hw/bo_123_Strategy.java': `\ufeffpackage hw;\n${java('return hw.util.Top.of(moves);')}`,
      'bo/src/hw/util/Top.java':
        'package hw.util; public class Top { public static int[] of(int[][] m) { return m[0]; } }',
    });
    execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', 'ada/Helper.java'], { cwd });
    writeFileSync(join(cwd, 'ada/Helper.java'), helper(0));
    const TMPDIR = newHome();
    const { json } = runBuilt(`compare ${BOX} ada bo highest --json`.split(' '), { cwd, env: { TMPDIR } });
    expectHighest(Object.fromEntries(json.strategies.map((each) => [each.name, each])), ['ada', 'bo']);
    expect([
      readdirSync(TMPDIR).filter((name) => name.startsWith('boxcars-')),
      existsSync(join(cwd, 'ada/Strategy.class')),
    ]).toEqual([[], false]);
  });

  it.runIf(IS_LONG)(
    'refuses a coin and a first call that is set apart, and explains null and a list without end',
    async () => {
      const results = await compareAll(
        {
          'coin/Strategy.java': java(
            'return moves[heads ? 0 : moves.length - 1];',
            'static boolean heads = Math.random() < 0.5;',
          ),
          'first/Strategy.java': java('return moves[calls++ == 0 ? 0 : moves.length - 1];', 'static int calls;'),
          'null/Strategy.java': java('return null;'),
          'eats/Strategy.java': java('List<int[]> all = new ArrayList<>(); while (true) all.add(new int[99999]);'),
        },
        BOX,
      );
      expect(Object.values(results).map(({ error }) => error)).toEqual([
        expect.stringContaining('same answer'),
        expect.stringContaining('same answer'),
        expect.stringMatching(/^Its choose returned null/),
        expect.stringMatching(/OutOfMemoryError.*never ends.*Strategy\.java, line \d+/),
      ]);
    },
  );
});
