import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';

const folderOf = (name) => join(import.meta.dirname, name);
const node = (name, args, input) =>
  execFileSync(process.execPath, args, { cwd: folderOf(name), env: {}, input, encoding: 'utf8' });

// A release promises these for ever. Add to a list, and never take from one.
const GAME =
  'DEFAULT_RULES applyMove applyRoll createPosition legalMoves newGame nextSeededRoll playGame resolveRules whatNext';
const PROMISED = {
  dice: {
    '': 'Die FACES OutOfFacesError PairOfDice chanceOf groupOutcomes isFace parseFaces randomSource rollDistribution scriptedSource seededSource toRoll totalDistribution totalOf',
  },
  'eyes-have-it': {
    '': `${GAME} MAX_ROLLS MAX_TARGET MIN_TARGET classic fromSnapshot holdAt machine stakeOf`,
    '/party': `${GAME} MAX_PLAYERS MAX_ROLLS MAX_TARGET MIN_PLAYERS MIN_TARGET classic fromSnapshot holdAt machine stakeOf`,
    '/solver':
      'chanceBetween listPositions outlinePositions playbookFromHolds playbookOf restore simulateGame slipsOf solve solveInSteps',
  },
  'shut-the-box': {
    '': `${GAME} ENDINGS FLIP_RULES MAX_LIMIT MIN_LIMIT STYLES isOut needsFaces MAX_PLAYERS MAX_ROUNDS ONE_DIE_RULES SCORINGS TILE_COUNTS TILE_STATES atRandom createTiles flipIsPossible highest legalFlips playerHasWon scoreOf selectTiles standingTiles sumsAreEqual`,
    '/solver': 'listPositions simulateBox slipsOf solve solveMatch',
  },
};

describe.each(Object.keys(PROMISED))('@boxcars/%s', (name) => {
  it.each(Object.entries(PROMISED[name]))(
    'bundles for a browser and exports what it promises from "%s"',
    (path, names) => {
      const stdin = { contents: `export * from '@boxcars/${name}${path}'`, resolveDir: folderOf(name) };
      const [{ text }] = buildSync({
        stdin,
        bundle: true,
        platform: 'browser',
        globalName: 'library',
        write: false,
      }).outputFiles;
      expect(Object.keys(runInNewContext(`${text}; library`)).sort()).toEqual(names.split(' ').sort());
    },
  );

  it('has a README whose code gives the results that it shows', () => {
    const blocks = [...readFileSync(join(folderOf(name), 'README.md'), 'utf8').matchAll(/```js\n([\s\S]*?)```/g)];
    expect(blocks.length).toBeGreaterThan(2);
    for (const [, code] of blocks) {
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2); console.log("checked");');
      const output = node(name, ['--input-type=module'], `import assert from 'node:assert/strict';\n${checked}`);
      expect(output.match(/checked/g)).toHaveLength(code.match(/\/\/ =>/g).length);
    }
  });

  it('has a doc comment on every export', () => {
    const dist = join(folderOf(name), 'dist');
    const files = readdirSync(dist, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
    const read = (chosen) => chosen.map((file) => readFileSync(join(dist, file), 'utf8')).join('\n');
    const lists = read(files.filter((file) => /(index|party)\.d\.ts$/.test(file))).match(/(?<={)[^}]+/g);
    const exported = lists.join().match(/\b(?!type\b)\w+/g);
    const documented = [...read(files).matchAll(/\*\/\nexport (?:declare )?\w+ (\w+)/g)].map(([, each]) => each);
    expect(exported.length).toBeGreaterThan(15);
    expect(exported.filter((each) => !documented.includes(each))).toEqual([]);
  });
});

describe('the examples', () => {
  it('print a probability table', () => {
    expect(node('dice', ['examples/probability-table.mjs'])).toMatch(/ 7 +6\/36 +58\.3% +(59|60)\d\d\n/);
  });

  it('advise on a box', () => {
    expect(node('shut-the-box', ['examples/adviser.mjs', '1,2,3,5,6,8', '8'])).toMatch(/^Flip 3\+5: shuts 8\.9%/);
  });

  it('play a game in a chat', () => {
    expect(node('eyes-have-it', ['examples/chat-bot.mjs', 'a'], `!hold\n${'!roll\n!hold\n'.repeat(50)}`)).toMatch(
      /Roll first[\s\S]*won!\n$/,
    );
  });
});
