// Installs Boxcars as a stranger would, outside the checkout: from its tarballs, and from a git URL of the last commit.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, spawner } from './pnpm.mjs';

const LIBRARIES = ['dice', 'eyes-have-it', 'shut-the-box'];
const ODDS = ['odds', 'eyes', '--scores', '112,74', '--rolls', '56,45,11', '--json'];

const scratch = mkdtempSync(join(tmpdir(), 'boxcars-check-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// A stranger's shell has none of what npm and pnpm set for this script.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cafile|cache|userconfig)$)|pnpm_|boxcars_|node_path$)/i.test(name),
  ),
);
env.PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !/node_modules/.test(folder))
  .join(delimiter);
env.BOXCARS_HOME = join(scratch, 'home');

/** @param {string} cwd @param {string} command @param {readonly string[]} args */
function run(cwd, command, args, input = '') {
  const { status, error, stdout, stderr } = spawner().sync(command, args, { cwd, env, input, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed: ${error ?? stdout + stderr}`);
  return stdout;
}

/** @param {string} name */
const tool = (name) => join(root, 'node_modules/.bin', name);

/** @param {string} name */
function project(name) {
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

/** @param {string} command @param {string} dist */
function checkApp(command, dist) {
  assert.equal(JSON.parse(run(scratch, command, ODDS)).value.toFixed(8), '0.78450623');
  assert.deepEqual(JSON.parse(run(scratch, command, ['box', '--dice', '1111', '--json'], '2\n')).scores, [43]);
  assert.equal(readdirSync(join(dist, 'tables')).length, 5);
  for (const file of ['main.cjs', 'NOTICES.txt']) assert.ok(existsSync(join(dist, 'app', file)), `${file} is missing`);
}

run(root, process.execPath, ['scripts/run.mjs', 'tarballs']);
/** @param {string} name */
const tarball = (name) =>
  join(root, 'dist', readdirSync(join(root, 'dist')).find((file) => file.startsWith(`boxcars-${name}-`)) ?? 'missing');

check('there is one tarball for each library and one for the app', () => {
  assert.equal(readdirSync(join(root, 'dist')).length, LIBRARIES.length + 1);
});

check('publint and arethetypeswrong pass', () => {
  for (const name of [...LIBRARIES, 'tui']) run(root, tool('publint'), ['run', tarball(name), '--strict']);
  for (const name of LIBRARIES) run(root, tool('attw'), [tarball(name), '--profile', 'esm-only']);
});

check('the examples and the types work from the library tarballs', () => {
  const folder = project('libraries');
  run(folder, 'npm', ['install', ...LIBRARIES.map(tarball), 'xstate@5']);
  for (const name of LIBRARIES)
    cpSync(join(folder, 'node_modules/@boxcars', name, 'examples'), folder, { recursive: true });
  assert.match(run(folder, 'node', ['probability-table.mjs']), /6\/36/);
  assert.match(run(folder, 'node', ['adviser.mjs']), /^Flip 9/);
  assert.match(run(folder, 'node', ['chat-bot.mjs', 'a'], '!roll\n!hold\n'.repeat(50)), /won!/);
  const imports = LIBRARIES.flatMap((name) => (name === 'dice' ? [name] : [name, `${name}/solver`]));
  writeFileSync(
    join(folder, 'types.ts'),
    imports.map((path, index) => `export * as part${index} from '@boxcars/${path}';`).join('\n'),
  );
  run(folder, tool('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'types.ts']);
});

check('the app installs from its tarball alone', () => {
  const folder = project('tarball');
  run(folder, 'npm', ['install', '--offline', tarball('tui')]);
  checkApp(join(folder, 'node_modules/.bin/boxcars'), join(folder, 'node_modules/@boxcars/tui/dist'));
});

const gitUrl = `git+${pathToFileURL(root)}#${run(root, 'git', ['rev-parse', 'HEAD']).trim()}`;

check('the app installs from a git URL', () => {
  const folder = project('git');
  run(folder, 'npm', ['install', '--allow-git=all', gitUrl]);
  checkApp(join(folder, 'node_modules/.bin/boxcars'), join(folder, 'node_modules/boxcars/apps/tui/dist'));
});

check('the app installs globally from a git URL', () => {
  const prefix = project('global');
  run(scratch, 'npm', ['install', '--global', '--prefix', prefix, '--install-links', '--allow-git=all', gitUrl]);
  checkApp(join(prefix, 'bin/boxcars'), join(prefix, 'lib/node_modules/boxcars/apps/tui/dist'));
});

check('npx runs the app from a git URL', () => {
  assert.equal(JSON.parse(run(scratch, 'npx', ['--yes', '--allow-git=all', gitUrl, ...ODDS])).moves[0].move, 'roll');
});
