import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newHome } from './run.js';
import { run } from './run-command.js';

/** A new folder with these files in it, by their paths. A file that starts with #! is executable. */
export function handIn(files) {
  const folder = newHome();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

export function runWith(files, line, env = {}) {
  return run(line.split(' '), { cwd: handIn(files), env });
}

/** Compares all these files in one run, and gives each one's JSON by its name. */
export async function compareAll(files, flags, env = {}) {
  const names = new Set(Object.keys(files).map((path) => path.split('/')[0]));
  const { json } = await run(['compare', ...flags.split(' '), '--json', ...names], { cwd: handIn(files), env });
  return Object.fromEntries(json.strategies.map((strategy) => [strategy.name, strategy]));
}

/** `.ci/run` sets SKIP_NOTHING, so that there a missing language fails its tests. */
function isMissing(language, command) {
  if (process.env.SKIP_NOTHING || spawnSync(command, ['--version']).status === 0) return false;
  process.stderr.write(`${language} is not installed, so the tests of ${language} strategies are skipped.\n`);
  return true;
}

export const lacksPython = isMissing('Python', 'python3');
export const lacksJava = isMissing('Java', 'javac');

export const FIRST_MOVE = '(position, moves) => moves[0]';

export const script = (body) => `#!/bin/sh\n${body}\n`;

/** A shell script that plays the first legal move of a box. */
export const FIRST_MOVE_SCRIPT = script("cut -d';' -f3 | cut -d, -f1");

/** Whether a process is still running. One that has ended may stay listed until its parent collects it. */
export function isRunning(processId) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(processId).trim()], { encoding: 'utf8' });
  return stdout.trim() !== '' && !stdout.trim().startsWith('Z');
}
