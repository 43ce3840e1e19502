// Strategies in other languages.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newHome } from './support/run.js';
import { run } from './support/run-command.js';
import { compareAll, FIRST_MOVE_SCRIPT, handIn, lacksPython, runWith, script } from './support/strategies.js';

it('the starters are ASCII, come as JSON too, and refuse another language', async () => {
  const { source, ...rest } = (await run(['starter', 'eyes', '--language', 'Java', '--json'])).json;
  expect(rest).toEqual({ game: 'eyes', language: 'java', file: 'Strategy.java' });
  expect(source).toMatch(/^[ -~\n]+$/);
  expect(await run(['starter', 'box', '--language', 'c'])).toMatchObject({ status: 2, stdout: '' });
});

describe('a program', () => {
  it('may answer all at once, with either line end, spaces, and tiles in any order', async () => {
    const files = {
      'late.sh': script(`cut -d';' -f3 | cut -d, -f1 > answers; printf %s "$(cat answers)"`),
      'loose.sh': script(`cut -d';' -f3 | cut -d, -f1 | awk '{ printf " %s  %s %s %s \\r\\n", $4, $3, $2, $1 }'; echo`),
      'crashes-at-the-end.sh': `${FIRST_MOVE_SCRIPT}echo EOFError >&2; exit 1`,
      'a b; $(touch x)/go': FIRST_MOVE_SCRIPT,
    };
    const results = await compareAll(files, 'box --tiles 6 highest');
    expect(Object.keys(results)).toHaveLength(5);
    for (const result of Object.values(results))
      expect(result).toEqual({ ...results.highest, name: result.name, file: result.file });
  });

  it('is told what it did wrong', async () => {
    const cases = {
      'illegal.sh': [
        script('echo 9'),
        /printed "9", and the move must be "1". The position was 1 2 3 4 5 6 up, rolled 1\./,
      ],
      'extra.sh': [`${FIRST_MOVE_SCRIPT}echo Done`, /printed "Done" after its last move/],
      'endless.sh': [script('yes | tr -d "\\n"'), /printed "yyy/],
      'short.sh': [script("head -3 | cut -d';' -f3 | cut -d, -f1"), /ended after answering 3 of \d+ positions/],
      'exits.sh': [script('echo early >&2; printf "\\033[2Jlast" >&2; exit 3'), /exited with code 3.*early.*last/],
      'counts.sh': [script(`awk -F';' '{ n = split($3, m, ","); print NR < 20 ? m[n] : m[1] }'`), /remembers earlier/],
      'windows.sh': ['#!/bin/sh\r\ncat\r\n', /save the file with Unix line ends/],
    };
    const files = Object.fromEntries(Object.entries(cases).map(([name, [content]]) => [name, content]));
    const results = await compareAll(files, 'box --tiles 6');
    for (const [name, [, cause]] of Object.entries(cases)) expect(results[name].error).toMatch(cause);
  });

  it('is not run through a shell when it has no #! line, nor without permission', async () => {
    const cwd = newHome();
    writeFileSync(join(cwd, 'bare.sh'), 'touch ran', { mode: 0o755 });
    writeFileSync(join(cwd, 'locked.sh'), script('touch ran'));
    const { strategies } = (await run(['compare', 'box', 'bare.sh', 'locked.sh', '--json'], { cwd })).json;
    expect(strategies.map(({ error }) => error)).toEqual([
      expect.stringMatching(/not a kind/),
      expect.stringMatching(/chmod/),
    ]);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  it('names the language that is missing', async () => {
    const results = await compareAll({ 'a.py': 'pass', 'A.java': 'class A {}' }, 'box --tiles 6', { PATH: newHome() });
    expect(results['a.py'].error).toMatch(/Python 3 was not found. Install it/);
    expect(results['A.java'].error).toMatch(/Install a JDK, version 11 or later/);
  });

  it.skipIf(lacksPython)("gets a Python error's file, line and message, and a buffered output", async () => {
    const files = {
      'syntax.py': 'import sys\nfor line in sys.stdin\n    pass\n',
      'throws.py': 'import json, sys\n\njson.loads("[" + sys.stdin.readline())\n',
      'env.py': 'import os, sys\nsys.exit("unbuffered is " + os.environ.get("PYTHONUNBUFFERED", "unset"))\n',
    };
    const results = await compareAll(files, 'box --tiles 6', { PYTHONUNBUFFERED: '1' });
    expect(results['syntax.py'].error).toMatch(/SyntaxError: .* See syntax.py, line 2\.$/);
    expect(results['throws.py'].error).toMatch(/JSONDecodeError: Expecting .* See throws.py, line 3\.$/);
    expect(results['env.py'].error).toContain('unbuffered is unset');
  });
});

it('takes a pattern that no shell has expanded, in order', async () => {
  const files = {
    'class (1)/bo/a.sh': FIRST_MOVE_SCRIPT,
    'class (1)/ada/a.sh': FIRST_MOVE_SCRIPT,
    'class (1)/.git/a': '',
  };
  const patterns = ['class (1)/*', 'class (1)/*/a.sh', 'class (1)/*.java'];
  const { strategies } = (
    await run(['compare', 'box', ...patterns, '--tiles', '6', '--json'], {
      cwd: handIn(files),
    })
  ).json;
  expect(strategies.map(({ name, error }) => [name, error])).toEqual([
    ['class (1)/ada', null],
    ['class (1)/bo', null],
    ['class (1)/ada/a.sh', null],
    ['class (1)/bo/a.sh', null],
    ['class (1)/*.java', 'No file or folder matches this pattern.'],
  ]);
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.py`, '']));
  expect(await runWith(many, 'compare box *.py')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('at most 100'),
  });
});
