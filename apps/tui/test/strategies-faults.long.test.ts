// Every way in which a module can fail. Each takes a process of its own, which is why these are among the long tests.
import { describe, expect, it } from 'vitest';
import { runBuilt } from './support/run.js';
import { compareAll, FIRST_MOVE, handIn } from './support/strategies.js';

describe('compare', () => {
  it('gives the remedy for a file that cannot run, and the file and line of an error', async () => {
    const broken = (start) => `${start} (position, moves) => {\n\n  return moves[0;\n};`;
    const cases = {
      'old/package.json': ['{ "type": "commonjs" }'],
      'old/mine.js': [`export default ${FIRST_MOVE};`, /reads it as CommonJS. Rename it to end in .mjs/],
      'new.mjs': [`module.exports = ${FIRST_MOVE};`, /reads it as an ES module. Rename it to end in .cjs/],
      'wide.mjs': [Buffer.from(`\ufeffexport default ${FIRST_MOVE};`, 'utf16le'), /UTF-16.*Save it again as UTF-8/],
      'notepad/mine.mjs.txt': ['', /Rename it to mine.mjs\.$/],
      'essay.c': ['', /not a kind of file that Boxcars can run/],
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
    const results = await compareAll(files, 'box --tiles 6');
    for (const [path, [, cause]] of Object.entries(cases)) {
      const { error } = results[path.split('/')[0]];
      if (cause) expect(error).toMatch(cause);
      expect(error).not.toMatch(/ERR_|ENOENT/);
    }
  });

  it('refuses a module that remembers earlier calls, or tosses a coin as it loads', async () => {
    const tossing = (coin) => `const first = ${coin};\nexport default (_, moves) => (first ? moves[0] : moves.at(-1));`;
    const box = await compareAll(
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
      expect(box[name].error).toContain(`answers at random. Choose by a rule instead. See ${name}, line 1.`);
    }
    const highWater = `let best = 0;
      export default ({ scores, turn }) => {
        best = Math.max(best, scores[0]);
        return turn.points > 10 + best ? 'hold' : 'roll';
      };`;
    expect((await compareAll({ 'a.mjs': highWater }, 'eyes --target 10'))['a.mjs'].error).toContain(
      'remembers earlier calls',
    );
  });

  const at = (deed) => `export default ({ roll }, moves) => { if (roll[0] === 3) { ${deed} } return moves[0]; };`;
  const PLACE = ' The position was 1 2 3 4 5 6 7 8 9 up, rolled 3 and 1.';

  const FAULTS = [
    ['throws', at('throw new Error("oops");'), `It threw Error: oops.${PLACE}`],
    ['throws nothing', at('throw null;'), `It threw null.${PLACE}`],
    ['exits', at('process.exit(3);'), `It exited with code 3.${PLACE}`],
    ['kills its process', at('process.kill(process.pid, "SIGKILL");'), 'ended with SIGKILL'],
    ['cheats', at('return [9];'), `[[4],[1,3]], not [9].${PLACE}`],
    ['dithers', `let calls = 0; ${at('return moves[calls++ % 2];')}`, `any variable that a call changes.${PLACE}`],
    ['tosses a coin', at('Math.random();'), `answers at random. Choose by a rule instead.${PLACE}`],
    ['is async', 'export default async (_, moves) => moves[0];', 'take away its async'],
    [
      'hoards',
      at('for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));'),
      `400 MB of memory. It may be adding to a list in a loop that never ends.${PLACE}`,
    ],
    ['is empty', '', 'default export must be a function'],
    ['is cut short', 'export default (', 'SyntaxError'],
  ];

  it('names each module that fails, with the cause, and still judges the rest', () => {
    const files = Object.fromEntries(FAULTS.map(([name, code]) => [`${name}.mjs`, code]));
    const { status, json, stderr } = runBuilt(['compare', 'box', ...Object.keys(files), 'highest', '--json'], {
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
});
