// Installs the app from its tarball in dist/, outside the checkout, and plays a game. It runs on any system.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSpawn, root } from './pnpm.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'boxcars-tarball-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// A space and a letter beyond ASCII, as in many people's home folders.
const env = { ...process.env, BOXCARS_HOME: join(scratch, 'Zoë Smith') };

/** @param {string} command @param {readonly string[]} args */
function run(command, args, input = '') {
  const { status, error, stdout, stderr } = loadSpawn().sync(command, args, {
    cwd: scratch,
    env,
    input,
    encoding: 'utf8',
  });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed: ${error ?? stdout + stderr}`);
  return stdout;
}

const tarball = readdirSync(join(root, 'dist')).find((name) => name.startsWith('boxcars-tui-'));
assert.ok(tarball, 'There is no tarball of the app. Run "npm run tarballs" first.');
run('npm', ['install', '--prefix', scratch, join(root, 'dist', tarball)]);
const boxcars = join(scratch, 'node_modules/.bin/boxcars');

// The game is left after its first flip, and then resumed and shut.
run(boxcars, ['box', '--dice', '45 44 34 6 5 4 6'], '9\n');
const ended = JSON.parse(run(boxcars, ['resume', '--json'], '8\n7\n6\n5\n4\n1 2 3\n'));
assert.deepEqual(ended.scores, [0]);
assert.equal(JSON.parse(run(boxcars, ['history', '--json'])).length, 1);
assert.deepEqual(readdirSync(join(env.BOXCARS_HOME, 'playing')), []);
console.log('ok  the app installs from its tarball, and plays, saves and resumes a game');
