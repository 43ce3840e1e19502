import { chanceBetween, playbookOf, solve as solveRace } from '@boxcars/eyes-have-it/solver';
import { newGame } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';
import { describe, expect, it } from 'vitest';
import { IS_LONG } from './support/long-run.js';
import { runBuilt } from './support/run.js';
import { compareAll, lacksJava, lacksPython } from './support/strategies.js';

const starter = (game, language) => runBuilt(['starter', game, '--language', language]).stdout;

describe('the starters', () => {
  const FLAGS = { box: 'box --tiles 6 --one-die optional', eyes: 'eyes --target 10' };

  // For so short a run, Java's optimising compiler costs more than it saves.
  const QUICK_JAVA = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';

  // One run for each game marks all its starters, each with a print added to its function.
  const known = {};
  async function markStarters(game) {
    // A race has so many positions that printing at each takes seconds.
    const doesPrint = IS_LONG || game === 'box';
    function printing(language, inChoose, print) {
      const source = starter(game, language);
      return doesPrint ? source.replace(inChoose, `$&${print}\n`) : source;
    }
    const files = { 'a.mjs': printing('javascript', / choose\(.*\{\n/, 'console.log("hi");') };
    if (!lacksPython) files['a.py'] = printing('python', /^def choose.*\n/m, '    print("hi")');
    if (!lacksJava) files['Any.java'] = printing('java', / choose\(.*\{\n/, 'System.out.println("hi");');
    for (const source of Object.values(files)) expect(source.includes('"hi"')).toBe(doesPrint);
    return compareAll(files, FLAGS[game], { PYTHONUNBUFFERED: '1', JAVA_TOOL_OPTIONS: QUICK_JAVA });
  }
  const results = (game) => (known[game] ??= markStarters(game));

  it('flip the most tiles in Shut the Box', async () => {
    const rules = { tiles: 6, oneDie: 'optional' };
    const longest = ({ roll }, moves) => (roll ? moves.toSorted((a, b) => b.length - a.length)[0] : 'two');
    expect((await results('box'))['a.mjs'].chance).toBeCloseTo(
      solve({ rules, strategy: longest }).value(newGame(rules)),
      12,
    );
  });

  it('hold at 15 or at the target in Eyes Have It', async () => {
    const rules = { target: 10 };
    const holds = ({ scores, seat, turn }) => turn.points * turn.multiplier >= Math.min(15, 10 - scores[seat]);
    const own = playbookOf((position) => (holds(position) ? 'hold' : 'roll'), rules);
    const perfect = playbookOf(solveRace({ rules }).strategy, rules);
    const againstPerfect = (chanceBetween(own, perfect) + 1 - chanceBetween(perfect, own)) / 2;
    expect((await results('eyes'))['a.mjs'].againstPerfect).toBeCloseTo(againstPerfect, 9);
  });

  it.for([
    ['box', 'a.py', lacksPython],
    ['eyes', 'a.py', lacksPython],
    ['box', 'Any.java', lacksJava],
    ['eyes', 'Any.java', lacksJava],
  ])('give %s the same figures in %s as in JavaScript', async ([game, name, isMissing], { skip }) => {
    skip(isMissing);
    const marked = await results(game);
    expect(marked[name]).toEqual({ ...marked['a.mjs'], name, file: name, error: null });
  });
});
