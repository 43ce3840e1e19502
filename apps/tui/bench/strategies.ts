import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chanceBetween, playbookOf } from '@boxcars/eyes-have-it/solver';
import { BIN, environment } from '../test/support/terminal.js';
import { medianTime, ms, report, scratchFolder } from './measure.js';

/** Holds at a stake that moves with both scores, and chases a leader who is past the target. */
const scoreAware = (base: number): string => `({ rules, scores, seat, turn }) => {
  const stake = turn.points * turn.multiplier, own = scores[seat], other = scores[1 - seat];
  if (other >= rules.target) return own + stake > other ? 'hold' : 'roll';
  return own + stake >= rules.target || stake >= ${base} + (other - own) / 8 - own / 20 ? 'hold' : 'roll';
}`;

/** The resident kilobytes of a process and all under it, as Linux tells them. */
function memoryUnder(pid: string): number {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    return children.reduce((sum, child) => sum + memoryUnder(child), own);
  } catch {
    // It ended between the two reads.
    return 0;
  }
}

async function contest(count: number, goal: string): Promise<void> {
  const folder = scratchFolder();
  const files = Array.from({ length: count }, (_, index) => join(folder, `${index}.mjs`));
  for (const [index, file] of files.entries())
    writeFileSync(file, `export default ${scoreAware(14 + (24 * index) / count)}`);
  const start = performance.now();
  const command = ['-c', '"$@" >/dev/null && times', 'sh', process.execPath, BIN, 'compare', 'eyes', ...files];
  const shell = spawn('sh', command, { env: environment(folder) });
  let [output, most] = ['', 0];
  shell.stdout.on('data', (chunk) => (output += chunk));
  const watch = setInterval(() => (most = Math.max(most, memoryUnder(String(shell.pid)))), 100);
  if ((await new Promise((resolve) => shell.on('close', resolve))) !== 0) throw new Error('The comparison failed.');
  clearInterval(watch);
  const processor = [...output.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
  const elapsed = (performance.now() - start) / 1000;
  report(
    `compare eyes, ${count} strategies`,
    `${processor.toFixed(1)} s of work in ${elapsed.toFixed(1)} s, ${Math.round(most / 1024)} MB`,
    goal,
  );
}

export async function strategies(): Promise<void> {
  const playbook = playbookOf(
    (await import(`data:text/javascript,export default ${encodeURIComponent(scoreAware(20))}`)).default,
  );
  report('One pairing to 150, warm', ms(medianTime(9, () => chanceBetween(playbook, playbook))), 'near 100 ms');
  await contest(8, 'under 30 s of processor');
}

export const wholeClass = (): Promise<void> => contest(30, 'under 1,000 MB');
