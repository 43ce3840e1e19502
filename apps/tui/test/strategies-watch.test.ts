import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lines, newHome } from './support/run.js';
import { run } from './support/run-command.js';
import { FIRST_MOVE_SCRIPT, handIn, runWith } from './support/strategies.js';

const TALKING = `export default (position, moves) => {
  console.log('\\x1b[2Jchoices:', moves.length);
  return moves.at(-1).toReversed();
};`;

describe('watch', () => {
  it('plays the dice of the same dice code, judges each move as odds does, and saves nothing', async () => {
    const home = newHome();
    const { json } = await run(['watch', 'box', 'a.mjs', '--seed', 'a', '--json'], {
      home,
      cwd: handIn({ 'a.mjs': TALKING }),
    });
    expect(readdirSync(home)).toEqual([]);
    expect(json).toMatchObject({ game: 'box', name: 'a.mjs', seed: 'a', over: true, warnings: [], error: null });
    const input = lines(json.choices.map(({ move }) => move));
    expect((await run(['box', '--seed', 'a', '--json'], { input })).json).toMatchObject({
      over: true,
      scores: json.scores,
    });

    const [first] = json.choices;
    const [up, faces] = first.line.split(';');
    const { moves } = (await run(['odds', 'box', '--up', up, '--faces', faces, '--json'])).json;
    expect(moves.at(-1).value).toBeLessThan(moves[0].value / 2);
    expect(first).toMatchObject({ move: first.moves.at(-1), best: moves[0].move, verdict: 'mistake' });
    expect(json.choices.map(({ printed }) => printed)).toEqual(
      json.choices.map((choice) => [`\x1b[2Jchoices: ${choice.moves.length}`]),
    );
  });

  it('shows the position, what was printed, the move and the verdict, as text', async () => {
    const { stdout } = await runWith({ 'a.mjs': TALKING }, 'watch box a.mjs --seed a');
    expect(stdout).toMatch(
      /Position: 1 2 3 4 5 6 7 8 9 up.*\n +Printed: +\?\[2Jchoices: \d+\n +Move: .*\n +Coach: +A mistake\./,
    );
    expect(stdout).not.toContain('\x1b');
  });

  it('gives a program the same game as a module, under the rule flags', async () => {
    const flags = '--seed b --rounds 2 --tiles 6 --one-die optional --json';
    const asModule = (await runWith({ 'a.mjs': 'export default (_, moves) => moves[0];' }, `watch box a.mjs ${flags}`))
      .json;
    expect(asModule.choices[0].moves).toEqual(['one', 'two']);
    expect((await runWith({ a: FIRST_MOVE_SCRIPT }, `watch box a ${flags}`)).json).toEqual({ ...asModule, name: 'a' });
  });

  it('seats the strategy second, against the opponent that is named', async () => {
    const { stdout } = await runWith({}, 'watch eyes perfect --opponent hold-at-1 --target 30 --seed a');
    expect(stdout).not.toMatch(/Computer rolled.*\nComputer rolled|going first|A slip|A mistake/);
    expect(stdout).toMatch(/Computer holds[\s\S]*Position: .* going second/);
  });

  it('shows what a strategy printed before it failed, and warns as compare would', async () => {
    const module =
      'export default ({ turn }) => {\n  console.log(turn.total, Math.random() < 1);\n  return "stop";\n};';
    const { status, stdout, stderr } = await runWith({ 'a.mjs': module }, 'watch eyes a.mjs --seed otter');
    expect(status).toBe(1);
    expect(stdout).toMatch(/Printed: +undefined true/);
    expect(stderr).toMatch(/"turn.total".*line 2.*\n.*Math.random.*will refuse it.*\na.mjs failed.*not 'stop'/);
  });

  it.each([
    ['watch box *.py', 2, /names 2 strategies/],
    ['watch box gone.py', 1, /does not exist/],
    ['watch eyes a.py --opponent me', 2, /--opponent must be/],
    ['watch box *.py', 2, /names 2 strategies/],
  ])('refuses %s', async (line, status, cause) => {
    const result = await runWith({ 'a.py': '', 'b.py': '' }, line);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
  });
});
