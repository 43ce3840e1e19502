// `compare` and `chart`, with modules as a class would hand them in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '@boxcars/eyes-have-it/solver';
import { describe, expect, it } from 'vitest';
import { run } from './support/run.js';
import { compareAll, FIRST_MOVE, handIn, runWith } from './support/strategies.js';

const PAGE = readFileSync(join(import.meta.dirname, '../../../docs/strategies.md'), 'utf8');
const SESSIONS = [...PAGE.matchAll(/```text\n\$ boxcars (.+)\n([\s\S]*?)```/g)].map(([, line, shown]) => [line, shown]);

// The manual shows the Java starter. The JavaScript one plays the same moves, and needs no Java.
it.each(SESSIONS)("the manual's %s prints what it shows", (line, shown) => {
  const [, game] = line.split(' ');
  const files = { 'Strategy.mjs': runWith({}, `starter ${game}`).stdout };
  const { status, stdout } = runWith(files, line.replace('Strategy.java', 'Strategy.mjs'));
  const tidy = (text) =>
    text
      .replaceAll('.java', '.mjs')
      .replace(/^ +Input:.*\n/gm, '')
      .replace(/\s+/g, ' ');
  expect(status).toBe(0);
  expect(tidy(stdout)).toContain(tidy(shown));
});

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

  it('gives each of many strategies the figures that the solver gives for its own pairings', () => {
    const names = ['hold-at-3', 'hold-at-6', 'hold-at-9', 'hold-at-12', 'hold-at-15'];
    const { strategies, wins } = runWith({}, `compare eyes ${names.join(' ')} --target 10 --json`).json;
    const rules = { target: 10 };
    const opening = { rules, scores: [0, 0], seat: 0, turn: { rollCount: 0, points: 0, multiplier: 1 } };
    const solved = (first, second) => expect.closeTo(solve({ rules, first, second }).value(opening), 8);
    expect(strategies.map(({ name }) => name)).toEqual(names);
    expect(wins).toEqual(names.map((first) => names.map((second) => solved(first, second))));
  });

  it('takes a module in each way that students write one, whatever it or Node prints', () => {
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
    const results = compareAll(files, 'box --tiles 6 highest', { NODE_EXTRA_CA_CERTS: '/no/such/file' });
    const { chance } = results.highest;
    expect(chance).toBeGreaterThan(0);
    expect(Object.keys(results)).toHaveLength(8);
    for (const result of Object.values(results)) expect(result).toMatchObject({ chance, error: null, warnings: [] });
  });

  it('gives the remedy for a file that cannot run, and the file and line of an error', () => {
    const broken = (start) => `${start} (position, moves) => {\n\n  return moves[0;\n};`;
    const cases = {
      'old/package.json': ['{ "type": "commonjs" }'],
      'old/mine.js': [`export default ${FIRST_MOVE};`, /reads it as CommonJS. Rename it to end in .mjs/],
      'new.mjs': [`module.exports = ${FIRST_MOVE};`, /reads it as an ES module. Rename it to end in .cjs/],
      'wide.mjs': [Buffer.from(`\ufeffexport default ${FIRST_MOVE};`, 'utf16le'), /UTF-16.*Save it again as UTF-8/],
      'notepad/mine.mjs.txt': ['', /Rename it to mine.mjs\.$/],
      'essay.pdf': ['', /not a kind of file that Boxcars can run/],
      'none/notes.txt': ['', /no strategy file, only notes.txt/],
      'two/a.py': [''],
      'two/b.mjs': ['', /several strategy files: a.py and b.mjs/],
      'both.mjs': [`export const a = ${FIRST_MOVE}, b = ${FIRST_MOVE};`, /several functions, a and b/],
      'syntax.mjs': [broken('export default'), /SyntaxError: Unexpected token ';'. See syntax.mjs, line 3\.$/],
      'syntax.cjs': [broken('module.exports ='), /SyntaxError: Unexpected token ';'. See syntax.cjs, line 3\.$/],
      'helped.mjs': ["export { default } from './syntax.mjs';", /See syntax.mjs, line 3\.$/],
      'needs.mjs': ["import 'left-out';", /Cannot find package 'left-out'/],
      'throws (1).cjs': ['module.exports = (p) =>\n  p.faces.length;', /'length'.*See throws \(1\).cjs, line 2\.$/],
      'text.mjs': ['export default () => {\n  throw "oops";\n};', /It threw 'oops'.*See text.mjs, line 2\.$/],
      'sorts.mjs': ['export default ({ tiles }) => tiles.reverse();', /read-only, so make a copy/],
    };
    if (!process.features.typescript) cases['typed.ts'] = ['export default 1;', /cannot load TypeScript. Compile it/];
    const files = Object.fromEntries(Object.entries(cases).map(([path, [content]]) => [path, content]));
    const results = compareAll(files, 'box --tiles 6');
    for (const [path, [, cause]] of Object.entries(cases)) {
      const { error } = results[path.split('/')[0]];
      if (cause) expect(error).toMatch(cause);
      expect(error).not.toMatch(/ERR_|ENOENT/);
    }
  });

  it('refuses a module that remembers earlier calls, or tosses a coin as it loads', () => {
    const tossing = (coin) => `const first = ${coin};\nexport default (_, moves) => (first ? moves[0] : moves.at(-1));`;
    const box = compareAll(
      {
        'twelve.mjs': `let seen = false;
          export default ({ tiles, roll }, moves) => {
            if (tiles.every(({ state }) => state !== 'flipped')) seen = false;
            if (roll[0] + roll[1] === 12) seen = true;
            return seen ? moves.at(-1) : moves[0];
          };`,
        'math.mjs': tossing('Math.random() < 0.5'),
        'web.mjs': tossing('crypto.getRandomValues(new Uint8Array(1))[0] < 128'),
        'node.mjs': `import { randomInt } from 'node:crypto'; ${tossing('randomInt(2) === 0')}`,
      },
      'box',
    );
    expect(box['twelve.mjs'].error).toContain('remembers earlier calls');
    for (const name of ['math.mjs', 'web.mjs', 'node.mjs']) {
      expect(box[name].error).toContain(`answers at random. See ${name}, line 1.`);
    }
    const highWater = `let best = 0;
      export default ({ scores, turn }) => {
        best = Math.max(best, scores[0]);
        return turn.points > 10 + best ? 'hold' : 'roll';
      };`;
    expect(compareAll({ 'a.mjs': highWater }, 'eyes --target 10')['a.mjs'].error).toContain('remembers earlier calls');
  });

  it('warns of a field that does not exist, even in a rare branch, and still gives a result', () => {
    const module = `export default ({ scores, turn, score }) => {
      if (scores[0] === 140 && scores[1] === 7 && turn.total > 20) return 'hold';
      return turn.points >= 20 ? 'hold' : 'roll';
    };`;
    const { status, json, stderr } = runWith({ 'a.mjs': module }, 'compare eyes a.mjs --target 10 --json');
    expect([status, json.strategies[0].rank]).toEqual([0, 1]);
    expect(json.strategies[0].warnings).toEqual([
      'It reads "position.score", which does not exist. The fields of position are rules, scores, seat and turn. See a.mjs, line 1.',
      'It reads "turn.total", which does not exist. The fields of turn are rollCount, points and multiplier. See a.mjs, line 2.',
    ]);
    expect(stderr).toContain('Warning: a.mjs: It reads "turn.total"');
  });

  const at = (deed) => `export default ({ roll }, moves) => { if (roll[0] === 3) { ${deed} } return moves[0]; };`;
  const PLACE = ' The position was 1 2 3 4 5 6 7 8 9 up, rolled 3 and 1.';

  const FAULTS = [
    ['throws', at('throw new Error("oops");'), `It threw Error: oops.${PLACE}`],
    ['throws nothing', at('throw null;'), `It threw null.${PLACE}`],
    ['exits', at('process.exit(3);'), `It exited with code 3.${PLACE}`],
    ['kills its process', at('process.kill(process.pid, "SIGKILL");'), 'ended with SIGKILL'],
    ['cheats', at('return [9];'), `[[4],[1,3]], not [9].${PLACE}`],
    ['dithers', `let calls = 0; ${at('return moves[calls++ % 2];')}`, `answers at random.${PLACE}`],
    ['tosses a coin', at('Math.random();'), `answers at random.${PLACE}`],
    ['is async', 'export default async (_, moves) => moves[0];', 'take away its async'],
    ['hoards', at('for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));'), `400 MB of memory.${PLACE}`],
    ['is empty', '', 'default export must be a function'],
    ['is cut short', 'export default (', 'SyntaxError'],
  ];

  it('names each module that fails, with the cause, and still judges the rest', () => {
    const files = Object.fromEntries(FAULTS.map(([name, code]) => [`${name}.mjs`, code]));
    const { status, json, stderr } = run(['compare', 'box', ...Object.keys(files), 'highest', '--json'], {
      cwd: handIn(files),
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^There is no result for throws.mjs, .* and is cut short.mjs.\n$/),
    ]);
    expect(json.strategies).toMatchObject([
      ...FAULTS.map(([name, , cause]) => ({
        name: `${name}.mjs`,
        chance: null,
        meanScore: null,
        error: expect.stringContaining(cause),
      })),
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
