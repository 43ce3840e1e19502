import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chanceBetween, playbookOf } from '@boxcars/eyes-have-it/solver';
import { sumOf } from '../src/core/lists.js';
import { BIN, environment } from '../test/support/terminal.js';
import { medianTime, ms, report, scratchFolder } from './measure.js';

const MEMORY_CHECK_MS = 100;
const LOWEST_STAKE = 14;
const RANGE_OF_STAKES = 24;

/** A module that holds at a stake that moves with both scores, and chases a leader who is past the target. */
function writeModule(stake: number): string {
  return `export default ({ rules, scores, seat, turn }) => {
    const stake = turn.points * turn.multiplier;
    const own = scores[seat];
    const other = scores[1 - seat];
    if (other >= rules.target) return own + stake > other ? 'hold' : 'roll';
    return own + stake >= rules.target || stake >= ${stake} + (other - own) / 8 - own / 20 ? 'hold' : 'roll';
  }`;
}

/** The resident kilobytes of a process and all under it, as Linux tells them. */
function measureMemory(processId: string): number {
  try {
    const children = readFileSync(`/proc/${processId}/task/${processId}/children`, 'utf8').match(/\d+/g) ?? [];
    const own = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${processId}/status`, 'utf8'))?.[1] ?? 0;
    return Number(own) + sumOf(children, measureMemory);
  } catch {
    // It ended between the two reads.
    return 0;
  }
}

interface Cost {
  readonly processorSeconds: number;
  readonly elapsedSeconds: number;
  readonly megabytes: number;
}

/** What a command and all its processes use. */
async function measureCommand(folder: string, command: readonly string[], input = '/dev/null'): Promise<Cost> {
  const start = performance.now();
  // `times` prints the processor time of the shell and of its children, such as 0m1.25s.
  const args = ['-c', '"$@" <"$0" >/dev/null && times', input, ...command];
  const shell = spawn('sh', args, { cwd: folder, env: environment(folder) });
  let output = '';
  shell.stdout.on('data', (chunk) => {
    output += chunk;
  });
  let mostKilobytes = 0;
  const timer = setInterval(() => {
    mostKilobytes = Math.max(mostKilobytes, measureMemory(String(shell.pid)));
  }, MEMORY_CHECK_MS);
  const [code] = await once(shell, 'close');
  clearInterval(timer);
  if (code !== 0) throw new Error(`${command.join(' ')} failed.`);

  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    processorSeconds: sumOf(times, ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)),
    elapsedSeconds: (performance.now() - start) / 1000,
    megabytes: Math.round(mostKilobytes / 1024),
  };
}

function measureCompare(folder: string, files: readonly string[], bin = BIN): Promise<Cost> {
  return measureCommand(folder, [process.execPath, bin, 'compare', 'eyes', ...files]);
}

function writeModules(count: number): { folder: string; files: string[] } {
  const folder = scratchFolder();
  const files = Array.from({ length: count }, (_, index) => `${index}.mjs`);
  for (const [index, file] of files.entries()) {
    writeFileSync(join(folder, file), writeModule(LOWEST_STAKE + (RANGE_OF_STAKES * index) / count));
  }
  return { folder, files };
}

const TURNS_EACH = 5;

/** The mean processor time of each. They take turns, so that both meet the same weather. */
async function measureInTurn(one: () => Promise<Cost>, other: () => Promise<Cost>): Promise<[number, number]> {
  let oneTotal = 0;
  let otherTotal = 0;
  for (let turn = 0; turn < TURNS_EACH; turn++) {
    oneTotal += (await one()).processorSeconds;
    otherTotal += (await other()).processorSeconds;
  }
  return [oneTotal / TURNS_EACH, otherTotal / TURNS_EACH];
}

function describeRatio([own, other]: [number, number]): string {
  return `${own.toFixed(1)} s against ${other.toFixed(1)} s, ${(own / other).toFixed(2)} times`;
}

async function reportBeside(otherBin: string): Promise<void> {
  const { folder, files } = writeModules(8);
  const seconds = await measureInTurn(
    () => measureCompare(folder, files),
    () => measureCompare(folder, files, otherBin),
  );
  report('The same, beside the other build', describeRatio(seconds), 'at most 1');
}

async function reportContest(count: number, goal: string): Promise<void> {
  const { folder, files } = writeModules(count);
  const { processorSeconds, elapsedSeconds, megabytes } = await measureCompare(folder, files);
  const figure = `${processorSeconds.toFixed(1)} s of work in ${elapsedSeconds.toFixed(1)} s, ${megabytes} MB`;
  report(`compare eyes, ${count} strategies`, figure, goal);
}

export async function strategies(): Promise<void> {
  const module = await import(`data:text/javascript,${encodeURIComponent(writeModule(20))}`);
  const playbook = playbookOf(module.default);
  report('One pairing to 150, warm', ms(medianTime(9, () => chanceBetween(playbook, playbook))), 'near 100 ms');
  await reportContest(8, 'under 20 s of processor');
  if (process.env.BOXCARS_BESIDE) await reportBeside(process.env.BOXCARS_BESIDE);
}

export const wholeClass = (): Promise<void> => reportContest(30, 'under 1,000 MB');

const PROGRAMS = [
  { language: 'python', file: 'strategy.py', runner: 'python3' },
  { language: 'java', file: 'Strategy.java', runner: 'java' },
];

/** Each starter answering all its positions from a file, and then the whole of `compare` on it. */
export async function programs(): Promise<void> {
  const folder = scratchFolder();
  // Comparing this script leaves every line that a program is sent in the file `positions`.
  writeFileSync(join(folder, 'record'), '#!/bin/sh\ntee -a positions | awk \'{ print "roll" }\'\n', { mode: 0o755 });
  await measureCompare(folder, ['record']);
  const builtIn = await measureCompare(folder, ['classic']);
  report('compare eyes, one built-in strategy', `${builtIn.processorSeconds.toFixed(1)} s of work`);

  for (const { language, file, runner } of PROGRAMS) {
    const starter = spawnSync(process.execPath, [BIN, 'starter', 'eyes', '--language', language], {
      env: environment(folder),
    });
    writeFileSync(join(folder, file), starter.stdout);
    const seconds = await measureInTurn(
      () => measureCompare(folder, [file]),
      () => measureCommand(folder, [runner, file], 'positions'),
    );
    report(`The ${language} starter, compared and alone`, describeRatio(seconds), 'at most 1.5');
  }
}
