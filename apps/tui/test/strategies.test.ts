// `compare` and `chart`, with modules as a class would hand them in.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newHome, run } from './support/run.js';

const PAGE = readFileSync(join(import.meta.dirname, '../../../docs/strategies.md'), 'utf8');
const EXAMPLES = Object.fromEntries(
  [...PAGE.matchAll(/```js\n\/\/ (\S+)\n([\s\S]*?)```/g)].map(([, name, code]) => [name, code]),
);

function runWith(modules, line) {
  const cwd = newHome();
  for (const [name, code] of Object.entries(modules)) writeFileSync(join(cwd, name), code);
  return run(line.split(' '), { cwd });
}

it.each([...PAGE.matchAll(/```text\n\$ boxcars (.+)\n([\s\S]*?)```/g)].map(([, line, shown]) => [line, shown]))(
  "the manual's %s prints what it shows",
  (line, shown) => {
    expect(runWith(EXAMPLES, line)).toMatchObject({ status: 0, stdout: expect.stringContaining(shown) });
  },
);

describe('compare', () => {
  it('gives the known figures of a box, and ranks by the goal', () => {
    const modules = {
      'first.mjs': '\ufeffexport default (_, moves) => moves[0];\r\n',
      'old.cjs': 'module.exports = (_, moves) => moves[0];',
    };
    const { strategies } = runWith(
      modules,
      'compare box random first.mjs Perfect highest old.cjs --goal sum --json',
    ).json;
    expect(strategies.map(({ name, rank, meanScore }) => [name, rank, meanScore.toFixed(2)])).toEqual([
      ['random', 5, '20.44'],
      ['first.mjs', 2, '12.27'],
      ['Perfect', 1, '11.66'],
      ['highest', 2, '12.27'],
      ['old.cjs', 2, '12.27'],
    ]);
  });

  it('gives the known figures of Eyes Have It in both seatings, around a module that fails', () => {
    const { status, json } = runWith({}, 'compare eyes classic gone.mjs perfect --target 50 --json');
    expect([status, json.strategies.map(({ rank }) => rank)]).toEqual([1, [2, null, 1]]);
    expect(json.wins).toEqual([
      [expect.closeTo(0.5, 9), null, expect.any(Number)],
      [null, null, null],
      [expect.any(Number), null, expect.closeTo(0.468756202, 8)],
    ]);
    // The perfect computer does not adapt, so it does a little worse than the best reply to classic, which leaves 0.3194.
    expect(json.wins[0][2]).toSatisfy((chance) => chance > 0.319395434 && chance < 0.33);
    expect(json.strategies[0].chance).toBeCloseTo((json.wins[0][2] + 1 - json.wins[2][0]) / 2, 12);
  });

  const at = (deed) => `export default ({ roll }, moves) => { if (roll[0] === 3) { ${deed} } return moves[0]; };`;
  const PLACE = ' The position was 1 2 3 4 5 6 7 8 9 up, rolled 3 and 1.';

  it.each([
    ['throws', at('throw new Error("oops");'), `It threw Error: oops.${PLACE}`],
    ['throws nothing', at('throw null;'), `It threw null.${PLACE}`],
    ['prints', at('console.log("\\x1b[2Jhi");'), `It printed "?[2Jhi", and a strategy may only answer.${PLACE}`],
    ['writes past the console', `import fs from 'fs'; ${at('fs.writeSync(1, "\\x1b");')}`, 'It printed'],
    ['exits', at('process.exit(3);'), `It exited with code 3.${PLACE}`],
    ['kills its process', at('process.kill(process.pid, "SIGKILL");'), 'ended with SIGKILL'],
    ['cheats', at('return [9];'), `[[4],[1,3]], not [9].${PLACE}`],
    ['dithers', `let calls = 0; ${at('return moves[calls++ % 2];')}`, `answers at random.${PLACE}`],
    ['tosses a coin', at('Math.random();'), `answers at random.${PLACE}`],
    ['is async', 'export default async (_, moves) => moves[0];', 'take away its async'],
    ['hoards', at('for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));'), `400 MB of memory.${PLACE}`],
    ['loops', at('for (;;);'), 'still running after 3 seconds'],
    ['is empty', '', 'default export must be a function'],
    ['is cut short', 'export default (', 'SyntaxError'],
  ])('names a module that %s, and still judges the rest', (name, code, cause) => {
    const limit = name === 'loops' ? ' --time-limit 3' : '';
    const { status, json, stderr } = runWith({ 'a.mjs': code }, `compare box a.mjs highest --json${limit}`);
    expect([status, stderr]).toEqual([1, 'There is no result for a.mjs.\n']);
    expect(json.strategies).toMatchObject([
      { name: 'a.mjs', chance: null, meanScore: null, error: expect.stringContaining(cause) },
      { chance: expect.closeTo(0.0556, 4), error: null },
    ]);
  });

  it("keeps a file's name as text, in a spreadsheet and in a terminal", () => {
    const modules = { '=1+1,\x1b[2J.mjs': 'export default (_, moves) => moves[0];' };
    const line = `compare box ${Object.keys(modules)} --tiles 6`;
    expect(runWith(modules, `${line} --csv`).stdout).toMatch(
      /^rank,name,chance,meanScore,error\n1,"'=1\+1,\?\[2J\.mjs",0\.0\d+,/,
    );
    const { stdout } = runWith(modules, `${line} --plain`);
    expect([stdout.includes('=1+1,?[2J.mjs'), stdout.includes('\x1b'), stdout.includes('▇')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each([
    ['compare box', /Missing required argument/],
    ['compare box highest --csv --json', /only one/],
    ['compare eyes classic --time-limit 0', /--time-limit/],
    [`compare eyes ${'a '.repeat(100)}a`, /at most 100/],
  ])('refuses a wrong command line (%#)', (line, cause) => {
    expect(runWith({}, line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('chart', () => {
  const rowOf = (flags, standing, roll) =>
    runWith({}, `chart box --json${flags}`).json.rows.filter(
      (row) => `${row.standing}` === standing && `${row.roll}` === roll,
    );

  it('has one row for a position and roll, with the best move for the goal', () => {
    expect(rowOf('', '1,2,3,5,6,8', '8')).toMatchObject([{ move: '3 5', value: expect.closeTo(0.088699, 6) }]);
    expect(rowOf(' --goal sum', '1,2,3,5,6,8', '8')).toMatchObject([{ move: '8' }]);
    expect(rowOf(' --tiles 6 --one-die optional', '1', 'null')).toMatchObject([
      { move: 'one', value: expect.closeTo(1 / 6, 12) },
    ]);
    expect(rowOf(' --tiles 7 --flips faces', '2,5,7', '2,5')).toHaveLength(1);
  });

  it('comes as text and as CSV', () => {
    expect(runWith({}, 'chart box --tiles 6').stdout).toMatch(/\n1 2 +1 +1 +16\.667%\n/);
    expect(runWith({}, 'chart box --tiles 6 --csv').stdout).toMatch(
      /^standing,roll,move,value\n[\s\S]*\n1 2,3,1 2,1\n/,
    );
  });
});
