import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { newHome, runBuilt } from './support/run.js';

it('gives a third game plain play, flags, saving, resuming and history through the Game contract alone', async () => {
  const bin = join(newHome(), 'boxcars.mjs');
  await build({
    entryPoints: [join(import.meta.dirname, 'support/third-game.ts')],
    outfile: bin,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    // Left out, so this also shows that plain play needs none of the screens.
    external: ['*/ui/run.js', '*/routes.js', '*/ui/ink-internals.js', '*/board.js'],
    banner: { js: "import{createRequire as c}from'node:module';const require=c(import.meta.url);" },
  });
  const options = { bin, home: newHome() };

  const begun = runBuilt(['brink', '--mark', '20', '--dice', '6 6 6'], { ...options, input: 'perhaps\non\n' });
  expect(begun.stdout).toMatch(
    /Brink: to 20[\s\S]*Total 6\.[\s\S]*Type on or stop\.[\s\S]*Total 12\.[\s\S]*boxcars resume brink-/,
  );
  const ended = runBuilt(['resume', '--json'], { ...options, input: 'on\nstop\n' }).json;
  expect(ended).toMatchObject({ game: 'brink', over: true, scores: [18], winners: [0] });
  expect(runBuilt(['history', '--json'], options).json).toEqual([ended]);
  expect(runBuilt(['brink', '--mark', '15'], options)).toMatchObject({
    status: 2,
    stderr: '--mark must be 10 or 20, not "15".\n',
  });
});
