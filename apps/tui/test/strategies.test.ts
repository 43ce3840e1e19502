// `compare` and `chart`, with modules as a class would hand them in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '@boxcars/eyes-have-it/solver';
import { describe, expect, it } from 'vitest';
import { compareAll, FIRST_MOVE, runWith } from './support/strategies.js';

const PAGE = readFileSync(join(import.meta.dirname, '../../../docs/strategies.md'), 'utf8');
const SESSIONS = [...PAGE.matchAll(/```text\n\$ boxcars (.+)\n([\s\S]*?)```/g)].map(([, line, shown]) => [line, shown]);

// The manual shows the Java starter. The JavaScript one plays the same moves, and needs no Java.
it.each(SESSIONS)("the manual's %s prints what it shows", async (line, shown) => {
  const [, game] = line.split(' ');
  const files = { 'Strategy.mjs': (await runWith({}, `starter ${game}`)).stdout };
  const { status, stdout } = await runWith(files, line.replace('Strategy.java', 'Strategy.mjs'));
  const tidy = (text) =>
    text
      .replaceAll('.java', '.mjs')
      .replace(/^ +Input:.*\n/gm, '')
      .replace(/\s+/g, ' ');
  expect(status).toBe(0);
  expect(tidy(stdout)).toContain(tidy(shown));
});

describe('compare', () => {
  it('gives the known figures of a box, and ranks by the goal', async () => {
    const modules = {
      'first.mjs': '\ufeffexport default (_, moves) => moves[0];\r\n',
      'old.cjs': 'module.exports = (_, moves) => moves[0];',
    };
    const { strategies } = (
      await runWith(modules, 'compare box random first.mjs Perfect highest old.cjs --goal sum --json')
    ).json;
    expect(strategies.map(({ name, rank, meanScore }) => [name, rank, meanScore.toFixed(2)])).toEqual([
      ['random', 5, '20.44'],
      ['first.mjs', 2, '12.27'],
      ['Perfect', 1, '11.66'],
      ['highest', 2, '12.27'],
      ['old.cjs', 2, '12.27'],
    ]);
  });

  it('gives the known figures of Eyes Have It in both seatings, around a module that fails', async () => {
    const { status, json } = await runWith({}, 'compare eyes classic gone.mjs perfect --target 50 --json');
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

  it('gives each of many strategies the figures that the solver gives for its own pairings', async () => {
    const names = ['hold-at-3', 'hold-at-6', 'hold-at-9', 'hold-at-12', 'hold-at-15'];
    const { strategies, wins } = (await runWith({}, `compare eyes ${names.join(' ')} --target 10 --json`)).json;
    const rules = { target: 10 };
    const opening = { rules, scores: [0, 0], seat: 0, turn: { rollCount: 0, points: 0, multiplier: 1 } };
    const solved = (first, second) => expect.closeTo(solve({ rules, first, second }).value(opening), 8);
    expect(strategies.map(({ name }) => name)).toEqual(names);
    expect(wins).toEqual(names.map((first) => names.map((second) => solved(first, second))));
  });

  it('takes a module in each way that students write one, whatever it or Node prints', async () => {
    const files = {
      'log.mjs': 'console.log("\\x1b[2J"); export default (p, moves) => { console.log(p); return moves[0]; };',
      'raw.cjs': `require('fs').writeSync(1, '\\x1b'); process.stderr.write('hi'); module.exports = ${FIRST_MOVE};`,
      'named.mjs': `export const author = 'Ada'; export const choose = ${FIRST_MOVE};`,
      'object.cjs': `const choose = ${FIRST_MOVE}; module.exports = { choose };`,
      'compiled.js': `Object.defineProperty(exports, '__esModule', { value: true }); exports.default = ${FIRST_MOVE};`,
      'copies.mjs':
        'export default (p, moves) => { structuredClone(p); JSON.stringify(p); p.roll[1]; return moves[0]; };',
      'package/src/mine.cjs': `require('ids'); module.exports = ${FIRST_MOVE};`,
      'package/node_modules/ids/index.js': 'exports.id = Math.random();',
      'package/notes.txt': 'My strategy',
    };
    const results = await compareAll(files, 'box --tiles 6 highest', { NODE_EXTRA_CA_CERTS: '/no/such/file' });
    const { chance } = results.highest;
    expect(chance).toBeGreaterThan(0);
    expect(Object.keys(results)).toHaveLength(8);
    for (const result of Object.values(results)) expect(result).toMatchObject({ chance, error: null, warnings: [] });
  });

  it('warns of a field that does not exist, even in a rare branch, and still gives a result', async () => {
    const module = `export default ({ scores, turn, score }) => {
      if (scores[0] === 140 && scores[1] === 7 && turn.total > 20) return 'hold';
      return turn.points >= 20 ? 'hold' : 'roll';
    };`;
    const { status, json, stderr } = await runWith({ 'a.mjs': module }, 'compare eyes a.mjs --target 10 --json');
    expect([status, json.strategies[0].rank]).toEqual([0, 1]);
    expect(json.strategies[0].warnings).toEqual([
      'It reads "position.score", which does not exist. The fields of position are rules, scores, seat and turn. See a.mjs, line 1.',
      'It reads "turn.total", which does not exist. The fields of turn are rollCount, points and multiplier. See a.mjs, line 2.',
    ]);
    expect(stderr).toContain('Warning: a.mjs: It reads "turn.total"');
  });

  it('names the field that does not exist, where reading it makes a module fail', async () => {
    const results = await compareAll(
      {
        'throws.mjs': 'export default (position) => position.moves[0];',
        'nothing.mjs': "export default ({ turn }) => { if (turn.total < 20) return 'roll'; };",
      },
      'eyes --target 10',
    );
    expect(Object.values(results)).toMatchObject([
      { error: expect.stringContaining('TypeError'), warnings: [expect.stringContaining('"position.moves"')] },
      { error: expect.stringContaining('not undefined'), warnings: [expect.stringContaining('"turn.total"')] },
    ]);
  });

  it("keeps a file's name as text, in a spreadsheet and in a terminal", async () => {
    const modules = { '=1+1,\x1b[2J.mjs': 'export default (_, moves) => moves[0];' };
    const line = `compare box ${Object.keys(modules)} --tiles 6`;
    expect((await runWith(modules, `${line} --csv`)).stdout).toMatch(
      /^rank,name,chance,meanScore,error\n1,"'=1\+1,\?\[2J\.mjs",0\.0\d+,/,
    );
    const { stdout } = await runWith(modules, `${line} --plain`);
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
  ])('refuses a wrong command line (%#)', async (line, cause) => {
    expect(await runWith({}, line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('chart', () => {
  const rowOf = async (flags, standing, roll) =>
    (await runWith({}, `chart box --json${flags}`)).json.rows.filter(
      (row) => `${row.standing}` === standing && `${row.roll}` === roll,
    );

  it('has one row for a position and roll, with the best move for the goal', async () => {
    expect(await rowOf('', '1,2,3,5,6,8', '8')).toMatchObject([{ move: '3 5', value: expect.closeTo(0.088699, 6) }]);
    expect(await rowOf(' --goal sum', '1,2,3,5,6,8', '8')).toMatchObject([{ move: '8' }]);
    expect(await rowOf(' --tiles 6 --one-die optional', '1', 'null')).toMatchObject([
      { move: 'one', value: expect.closeTo(1 / 6, 12) },
    ]);
    expect(await rowOf(' --tiles 7 --flips faces', '2,5,7', '2,5')).toHaveLength(1);
  });

  it('comes as text and as CSV', async () => {
    expect((await runWith({}, 'chart box --tiles 6')).stdout).toMatch(/\n1 2 +1 +1 +16\.667%\n/);
    expect((await runWith({}, 'chart box --tiles 6 --csv')).stdout).toMatch(
      /^standing,roll,move,value\n[\s\S]*\n1 2,3,1 2,1\n/,
    );
  });
});
