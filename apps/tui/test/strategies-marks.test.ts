// The folder that `compare --out` writes for a teacher.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run } from './support/run-command.js';
import { FIRST_MOVE_SCRIPT, handIn } from './support/strategies.js';

async function mark(files, line) {
  const cwd = handIn(files);
  const result = await run([...line.split(' '), '--out', 'out/marks'], { cwd });
  const folder = join(cwd, 'out/marks');
  const written = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
  return { ...result, cwd, written };
}

const unwrap = (page) => page.replace(/\s+/g, ' ');

describe('--out', () => {
  it('writes a sheet for Excel, and a page for each student that names no other', async () => {
    const files = {
      'class/ada/mine.mjs': 'export default (_, moves) => moves.toSorted((a, b) => b.length - a.length)[0];',
      'class/Zoë/go.sh': FIRST_MOVE_SCRIPT,
      'class/cy/go.sh': '#!/bin/sh\nprintf "\\033[2Jout of ideas" >&2; exit 3',
    };
    const { status, written } = await mark(files, 'compare box class/*');
    expect(status).toBe(1);
    expect(Object.keys(written).sort()).toEqual(['Zoë.txt', 'ada.txt', 'cy.txt', 'marks.csv']);
    expect(written['marks.csv'].split('\r\n')).toEqual([
      '\ufeffRank,Name,Chance to shut,Mean sum,Page,Problem,File',
      '1,Zoë,5.56%,12.27,Zoë.txt,,go.sh',
      '2,ada,1.09%,24.15,ada.txt,,mine.mjs',
      expect.stringMatching(/^,cy,,,cy.txt,"It exited with code 3/),
      '',
    ]);

    const page = unwrap(written['ada.txt']);
    expect(page).toContain('Rank: 2 of 2 Chance to shut: 1.088% (perfect play to shut: 7.422%)');
    expect(page).toContain('rolled 3 and 6. Your move: 1+2+6. The best move: 9. Why: ');
    expect(new Set(written['ada.txt'].match(/(?<=^\d\. ).*/gm)).size).toBe(3);
    expect(page).not.toMatch(/Zoë|\bcy\b/);
    expect(written['cy.txt']).toContain('\n  ?[2Jout of ideas\n');
  });

  it('shows one habit once, and leaves the slips in JSON as they were', async () => {
    const { written, stdout } = await mark({}, 'compare eyes hold-at-12 --target 40 --json');
    const { slips } = JSON.parse(stdout).strategies[0];
    const situation = ({ position, move }) => `${move} ${/\d+(-| to their )\d+/.exec(position)[0]}`;
    expect(slips.map(situation)).toEqual(['hold 0-0', 'hold 0-0', 'hold 0-0']);
    expect(slips[0].position).toMatch(/^seat 1 at 0-0, \d+ at stake after 2 rolls$/);

    const page = unwrap(written['hold-at-12.txt']);
    const shown = [...page.matchAll(/Position: (.*?)\. Your move: (\w+)/g)].map(([, position, move]) => ({
      position,
      move,
    }));
    expect(shown[0].position).toBe(slips[0].position.replace('seat 1 at 0-0', '0 to their 0, going first'));
    expect(new Set(shown.map(situation)).size).toBe(3);
    expect(page).toMatch(/It does the same with \d+, .* at stake/);
  });

  it("lets no entry's name become a formula, a path, or another entry's page", async () => {
    const names = ['=1+1', 'a;=2', 'x\\..\\up', 'nul', 'Ada', 'ADA', 'é'.repeat(120)];
    const files = Object.fromEntries(names.map((name) => [`class/${name}/notes.txt`, '']));
    const { written, cwd } = await mark(files, 'compare box class/* --tiles 6');
    const pages = Object.keys(written).filter((name) => name !== 'marks.csv');
    expect(pages.sort()).toEqual([
      '1-1.txt',
      'ADA.txt',
      'Ada-2.txt',
      'a-2.txt',
      'strategy-nul.txt',
      'x-..-up.txt',
      `${'é'.repeat(56)}.txt`,
    ]);
    expect(readdirSync(join(cwd, 'out'))).toEqual(['marks']);
    expect(written['marks.csv']).not.toMatch(/(^|[,;])"?[=+@-]/m);
    expect(written['marks.csv']).toContain(",'=1+1,");
    expect(written['marks.csv']).not.toContain(";'");
  });

  it('refuses a folder that holds anything, or a file, before it runs an entry', async () => {
    const files = { 'marks/.hidden': 'kept', 'a.sh': '#!/bin/sh\ntouch ran' };
    const cwd = handIn(files);
    const refusal = (out) => run(['compare', 'box', 'a.sh', '--out', out], { cwd });
    expect(await refusal('marks')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('is not empty'),
    });
    expect(await refusal('a.sh')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('cannot be written'),
    });
    expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(['a.sh', 'marks', 'marks/.hidden']);
  });
});
