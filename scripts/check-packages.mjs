// Installs Boxcars as a stranger would, outside the checkout: from its tarballs, and from a git URL of the last commit.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadSpawn, root } from './pnpm.mjs';

const LIBRARIES = ['dice', 'eyes-have-it', 'shut-the-box'];
const ENTRY_POINTS = [...LIBRARIES, 'eyes-have-it/party', 'eyes-have-it/solver', 'shut-the-box/solver'];

const PARTY_GAME = `
import { classic, playGame } from '@boxcars/eyes-have-it/party';
const end = await playGame({ players: [classic, classic, classic, classic] });
console.log(end.scores.length + ' ' + end.phase);
`;

// The main entry point's types keep saying two seats, and its states also fit the party game.
const TYPE_PROMISES = `
import { createActor } from 'xstate';
import * as eyes from '@boxcars/eyes-have-it';
import * as party from '@boxcars/eyes-have-it/party';
const actor = createActor(eyes.machine, { input: { target: 50 } });
actor.on('chose', ({ seat }): 0 | 1 => seat);
export const scores: readonly [number, number] = actor.getSnapshot().context.scores;
export const seat: 0 | 1 = eyes.fromSnapshot(actor.getSnapshot()).seat;
export const wider: party.GameState = eyes.newGame();
// @ts-expect-error
eyes.newGame({ players: 3 });
// @ts-expect-error
export const third: eyes.Seat = 2;
export const sixth: party.Seat = 5;
`;

const ODDS = ['odds', 'eyes', '--scores', '112,74', '--rolls', '56,45,11', '--json'];

const scratch = mkdtempSync(join(tmpdir(), 'boxcars-check-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// A stranger's shell has none of what npm and pnpm set for this script.
const SET_FOR_THIS_SCRIPT = /^(npm_|pnpm_|boxcars_|node_path$)/i;
const NEEDED_TO_INSTALL = /^npm_config_(registry|cafile|cache|userconfig)$/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => NEEDED_TO_INSTALL.test(name) || !SET_FOR_THIS_SCRIPT.test(name)),
);
env.PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !/node_modules/.test(folder))
  .join(delimiter);
env.BOXCARS_HOME = join(scratch, 'home');

/** @param {string} cwd @param {string} command @param {readonly string[]} args */
function run(cwd, command, args, input = '') {
  const { status, error, stdout, stderr } = loadSpawn().sync(command, args, { cwd, env, input, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed: ${error ?? stdout + stderr}`);
  return stdout;
}

/** @param {string} name */
const findTool = (name) => join(root, 'node_modules/.bin', name);

/** @param {string} name */
function createProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  return folder;
}

/** @param {string} what @param {() => void} action */
function check(what, action) {
  action();
  console.log(`ok  ${what}`);
}

/** Runs the installed command, and looks at what was installed with it. @param {string} command @param {string} dist */
function checkApp(command, dist) {
  assert.equal(JSON.parse(run(scratch, command, ODDS)).value.toFixed(8), '0.78450623');
  assert.deepEqual(JSON.parse(run(scratch, command, ['box', '--dice', '1111', '--json'], '2\n')).scores, [43]);
  assert.equal(readdirSync(join(dist, 'tables')).length, 5);
  for (const file of ['main.cjs', 'NOTICES.txt']) assert.ok(existsSync(join(dist, 'app', file)), `${file} is missing`);
}

/** @param {string} name */
function findTarball(name) {
  const file = readdirSync(join(root, 'dist')).find((each) => each.startsWith(`boxcars-${name}-`));
  assert.ok(file, `There is no tarball for ${name}`);
  return join(root, 'dist', file);
}

run(root, process.execPath, ['scripts/run.mjs', 'tarballs']);

check('there is one tarball for each library and one for the app', () => {
  assert.equal(readdirSync(join(root, 'dist')).length, LIBRARIES.length + 1);
});

check('publint and arethetypeswrong pass', () => {
  for (const name of [...LIBRARIES, 'tui']) run(root, findTool('publint'), ['run', findTarball(name), '--strict']);
  for (const name of LIBRARIES) run(root, findTool('attw'), [findTarball(name), '--profile', 'esm-only']);
});

check('the examples and the types work from the library tarballs', () => {
  const folder = createProject('libraries');
  run(folder, 'npm', ['install', ...LIBRARIES.map(findTarball), 'xstate@5']);
  for (const name of LIBRARIES)
    cpSync(join(folder, 'node_modules/@boxcars', name, 'examples'), folder, { recursive: true });
  assert.match(run(folder, 'node', ['probability-table.mjs']), /6\/36/);
  assert.match(run(folder, 'node', ['adviser.mjs']), /^Flip 9/);
  assert.match(run(folder, 'node', ['chat-bot.mjs', 'a'], '!roll\n!hold\n'.repeat(50)), /won!/);
  writeFileSync(join(folder, 'party.mjs'), PARTY_GAME);
  assert.equal(run(folder, 'node', ['party.mjs']), '4 over\n');
  const reExports = ENTRY_POINTS.map((path, index) => `export * as part${index} from '@boxcars/${path}';`);
  writeFileSync(join(folder, 'types.ts'), [...reExports, TYPE_PROMISES].join('\n'));
  run(folder, findTool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'types.ts']);
});

check('the app installs from its tarball alone', () => {
  const folder = createProject('tarball');
  run(folder, 'npm', ['install', '--offline', findTarball('tui')]);
  checkApp(join(folder, 'node_modules/.bin/boxcars'), join(folder, 'node_modules/@boxcars/tui/dist'));
});

const gitUrl = `git+${pathToFileURL(root)}#${run(root, 'git', ['rev-parse', 'HEAD']).trim()}`;

// The first of these builds from nothing, in the least usual surroundings. The other two find its build in Turbo's cache.
env.TURBO_CACHE_DIR = join(scratch, 'turbo');

check('the app installs globally from a git URL', () => {
  const prefix = createProject('global');
  run(scratch, 'npm', ['install', '--global', '--prefix', prefix, '--install-links', '--allow-git=all', gitUrl]);
  checkApp(join(prefix, 'bin/boxcars'), join(prefix, 'lib/node_modules/boxcars/apps/tui/dist'));
});

check('the app installs from a git URL', () => {
  const folder = createProject('git');
  run(folder, 'npm', ['install', '--allow-git=all', gitUrl]);
  checkApp(join(folder, 'node_modules/.bin/boxcars'), join(folder, 'node_modules/boxcars/apps/tui/dist'));
});

check('npx runs the app from a git URL', () => {
  assert.equal(JSON.parse(run(scratch, 'npx', ['--yes', '--allow-git=all', gitUrl, ...ODDS])).moves[0].move, 'roll');
});
