import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, environment } from '../test/support/terminal.js';
import { boxcars, inTurn, ms, report, scratchFolder, timeUntil } from './measure.js';

interface Sample {
  readonly shelf: string;
  readonly text: Buffer;
}

const node = (args: readonly string[], home: string, input?: string): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, args, { env: environment(home), input, encoding: 'utf8', maxBuffer: 1e8 });

/** Twenty real games, half of each kind, two of them unfinished. */
function playSamples(): Sample[] {
  const home = scratchFolder();
  const flips = Array.from({ length: 511 }, (_, mask) =>
    [...'123456789'].filter((_tile, bit) => (mask + 1) & (1 << bit)).join(' '),
  );
  for (let seed = 0; seed < 10; seed++) {
    node([BIN, 'eyes', '--seed', String(seed)], home, 'y\ny\nn\n'.repeat(seed && 200));
    node([BIN, 'box', '--seed', String(seed)], home, `${flips.join('\n')}\n`.repeat(seed && 9));
  }
  return ['playing', 'finished'].flatMap((shelf) =>
    readdirSync(join(home, shelf)).map((name) => ({ shelf, text: readFileSync(join(home, shelf, name)) })),
  );
}

/** Another start and seed make it another game. Its digest covers neither, so its summary still holds. */
function distinctCopy(text: Buffer, index: number): string {
  const time = new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString();
  const dice = { kind: 'seeded', seed: `seed-${index}` };
  return JSON.stringify(
    { ...JSON.parse(String(text)), id: `game-${index}`, dice, startedAt: time, updatedAt: time },
    null,
    2,
  );
}

function homeWith(count: number, samples: readonly Sample[]): string {
  const home = scratchFolder();
  for (const shelf of ['playing', 'finished']) mkdirSync(join(home, shelf));
  for (let index = 0; index < count; index++) {
    const { shelf, text } = samples[index % samples.length] as Sample;
    writeFileSync(join(home, shelf, `game-${index}.json`), distinctCopy(text, index));
  }
  return home;
}

function peakMemory(args: readonly string[], home: string): number {
  const probe = '--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  return Math.round(Number(node([probe, BIN, ...args], home).stderr) / 1024);
}

export async function history(): Promise<void> {
  const samples = playSamples();
  const [none, half, full] = [homeWith(0, samples), homeWith(5000, samples), homeWith(10_000, samples)];
  const [empty, crowded] = await inTurn(21, [
    () => timeUntil(boxcars(''), none, 'Statistics'),
    () => timeUntil(boxcars(''), full, 'Statistics'),
  ]);
  report('The menu with 10,000 games, against none', `${(crowded / empty).toFixed(2)} times`, '1.2 times');
  for (const command of ['history', 'stats']) {
    const times = await inTurn(5, [() => timeUntil(boxcars(command), half), () => timeUntil(boxcars(command), full)]);
    report(`${command} with 5,000 games`, `${ms(times[0])}, ${peakMemory([command], half)} MB`);
    report(`${command} with 10,000 games`, `${ms(times[1])}, ${peakMemory([command], full)} MB`, 'about 1,000 ms');
  }
}

export async function longGame(): Promise<void> {
  const home = scratchFolder();
  const record = JSON.parse(readFileSync(join(import.meta.dirname, '../test/records/1-eyes-real-dice.json'), 'utf8'));
  for (const length of [1001, 9999]) {
    const moves = [...new Array(length - 3).fill('[2 2]'), '[5 6]', 'hold', '[2 2]'];
    const path = join(home, `${length}.json`);
    writeFileSync(path, JSON.stringify({ ...record, moves }));
    const [time] = await inTurn(3, [() => timeUntil(boxcars(`review "${path}" --plain`), home)]);
    report(
      `Reviewing ${length} moves`,
      `${ms(time)}, ${peakMemory(['review', path], home)} MB`,
      'linear, under 250 MB',
    );
  }
}
