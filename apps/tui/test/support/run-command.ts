// A command line, with pipes in place of a terminal. Starting the built app costs more than most commands do, so
// `npm test` runs them in this process. The long tests run the same commands through the built app.

import { readFileSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { runProgram } from '../../src/commands/program.js';
import { GAME_MODULES } from '../../src/games/list.js';
import { makeResult, newHome, runBuilt } from './run.js';
import { environment } from './terminal.js';

const IS_NPM_TEST = import.meta.env.MODE === 'test';
const PACKAGE_FOLDER = `${import.meta.dirname}/../..`;

const INSTALLATION = {
  version: JSON.parse(readFileSync(`${PACKAGE_FOLDER}/package.json`, 'utf8')).version,
  modules: GAME_MODULES,
  tablesFolder: `${PACKAGE_FOLDER}/dist/tables`,
  mainFile: `${PACKAGE_FOLDER}/dist/app/main.cjs`,
};

function makeRecorder() {
  const recorder = new Writable({
    write(bytes, _encoding, done) {
      recorder.text += bytes;
      done();
    },
  });
  recorder.text = '';
  return recorder;
}

async function runHere(args, { home = newHome(), input = '', env = {}, cwd = process.cwd() }) {
  const streams = { stdin: Readable.from([Buffer.from(input)]), stdout: makeRecorder(), stderr: makeRecorder() };
  const spies = Object.entries(streams).map(([name, stream]) => vi.spyOn(process, name, 'get').mockReturnValue(stream));
  const variables = { ...environment(home, env), NODE_ENV: process.env.NODE_ENV };
  for (const name of Object.keys({ ...process.env, ...variables })) vi.stubEnv(name, variables[name]);
  const folderBefore = process.cwd();
  process.chdir(cwd);
  if (env.CLOCK_SHIFT_FILE) {
    const now = Date.now() + Number(readFileSync(env.CLOCK_SHIFT_FILE, 'utf8'));
    vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true, advanceTimeDelta: 1 });
  }
  if (env.FIXED_TIME) spies.push(vi.spyOn(Date.prototype, 'toISOString').mockReturnValue(env.FIXED_TIME));
  try {
    const status = await runProgram(INSTALLATION, args);
    return makeResult(status, streams.stdout.text, streams.stderr.text);
  } finally {
    process.chdir(folderBefore);
    vi.useRealTimers();
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    // Records are timed to the millisecond. No two real runs fall in the same one, so these must not either.
    await sleep(2);
  }
}

let lastRun = Promise.resolve();

/** Runs share this process's streams, so those that are asked for together take turns, in order. */
export async function run(args, options = {}) {
  const { NODE_OPTIONS, CLOCK_SHIFT_FILE, FIXED_TIME } = options.env ?? {};
  const changesNodeItself = NODE_OPTIONS && !CLOCK_SHIFT_FILE && !FIXED_TIME;
  const needsOwnProcess = changesNodeItself || options.bin;
  if (!IS_NPM_TEST || needsOwnProcess) return runBuilt(args, options);
  const result = lastRun.then(() => runHere(args, options));
  lastRun = result.catch(() => {});
  return result;
}
