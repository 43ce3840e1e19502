import { Command, CommanderError } from 'commander';
import type { Game } from '../core/contract/game.js';
import { Failure, messageOf, UsageError } from '../core/errors.js';
import { allDailies } from '../core/play/daily.js';
import type { GameModule } from '../games/define-game.js';
import { capitalised, listOf } from '../text/phrases.js';
import { toAscii } from '../text/repertoire.js';
import { printable, quoted } from '../text/safe.js';
import { chart } from './chart.js';
import { compare } from './compare/command.js';
import type { Installation } from './context.js';
import { daily } from './daily.js';
import { type Definition, define } from './define.js';
import { exportGame } from './export.js';
import { history } from './history.js';
import { dailyPuzzle, explore, lessons, puzzles } from './learn/commands.js';
import { menu } from './menu.js';
import { odds } from './odds.js';
import { play } from './play.js';
import { resume } from './resume.js';
import { review } from './review.js';
import { localeIsUnicode } from './shell/locale.js';
import { simulate } from './simulate.js';
import { stats } from './stats.js';

const namesUnder = (command: Command): string =>
  listOf(
    command.commands.map((each) => each.name()),
    'or',
  );

/** Commander's complaint as a sentence, with what would have been right. */
function usageError(command: Command, { code, message }: CommanderError): UsageError {
  const stray = command.args.find((word) => word !== 'help');
  if (
    ['commander.excessArguments', 'commander.help'].includes(code) &&
    command.commands.length > 0 &&
    stray !== undefined
  ) {
    return new UsageError(`There is no command ${quoted(stray)}. Use ${namesUnder(command)}.`);
  }
  const cause = capitalised(message.replace(/^error: /, '').replace(/\.?\n/, '. ')).replace(/(?<![.)])$/, '.');
  const flags = [...command.options.map(({ long }) => long ?? ''), '--help'];
  return new UsageError(
    `${cause} ${code === 'commander.unknownOption' ? `The flags here are ${listOf(flags)}.` : 'Add --help for an example.'}`,
  );
}

function refuseWrongUse(command: Command): void {
  command.configureOutput({ writeErr: () => {} }).exitOverride((error) => {
    throw error.exitCode === 0 ? error : usageError(command, error);
  });
  for (const child of command.commands) refuseWrongUse(child);
}

/** One command of a group, by its name and then its aliases. */
interface Member {
  readonly names: readonly string[];
  readonly definition: Definition;
}

const namesFor = ({ id, alias }: Game): string[] => [id, alias];

const commandNamed = (parent: Command, [name = '', ...aliases]: readonly string[]): Command =>
  parent.command(name).aliases(aliases.filter((alias) => alias !== name));

function buildProgram(installation: Installation): Command {
  const program = new Command('boxcars').version(installation.version).enablePositionalOptions().helpCommand(true);

  function defineGroup(name: string, description: string, members: readonly Member[]): void {
    const parent = program
      .command(name)
      .description(description)
      .usage('<game> [options]')
      .allowExcessArguments()
      .allowUnknownOption();
    for (const { names, definition } of members) define(commandNamed(parent, names), installation, definition);
    const examples = members.map(({ definition }) => `  boxcars ${definition.example}`);
    parent.addHelpText('after', `\nExamples:\n${examples.join('\n')}`).action(() => {
      throw new UsageError(`Name the game straight after ${name}: ${namesUnder(parent)}.`);
    });
  }
  function defineForEachGame(
    name: string,
    description: string,
    definitionFor: (gameModule: GameModule) => Definition | undefined,
  ): void {
    const members = installation.modules.flatMap((gameModule) => {
      const definition = definitionFor(gameModule);
      return definition ? { names: namesFor(gameModule.game), definition } : [];
    });
    defineGroup(name, description, members);
  }
  const dailies = allDailies(installation.modules.map(({ game }) => game)).map((each) => ({
    names: [
      ...(each.name === each.game.id ? namesFor(each.game) : [each.name]),
      ...(each.about ? [each.label.toLowerCase()] : []),
    ],
    definition: daily(each),
  }));

  for (const { game } of installation.modules) define(commandNamed(program, namesFor(game)), installation, play(game));
  defineGroup('daily', "Play today's dice (UTC), the same for everyone", [
    ...dailies,
    { names: ['puzzle'], definition: dailyPuzzle },
  ]);
  define(program.command('lessons [game]'), installation, lessons);
  define(program.command('puzzles [game]'), installation, puzzles);
  defineForEachGame(
    'explore',
    'Set up any position, and step along its lines',
    (each) => each.loadCourse && explore(each.game, each.odds),
  );
  define(program.command('resume [id]'), installation, resume);
  define(program.command('history'), installation, history);
  define(program.command('stats'), installation, stats);
  define(program.command('review [id-or-file]'), installation, review);
  define(program.command('export <id>'), installation, exportGame);
  defineForEachGame(
    'odds',
    'Rank the moves in a position',
    (gameModule) => gameModule.odds && odds(gameModule.game, gameModule.odds),
  );
  defineForEachGame(
    'simulate',
    'Play many games between strategies',
    ({ game, simulator }) => simulator && simulate(game, simulator),
  );
  defineForEachGame(
    'compare',
    'Rank strategies, your own too, by their exact worth',
    (each) => each.compare && compare(each.game, each.compare),
  );
  defineForEachGame(
    'chart',
    'Print the best move for every position',
    (each) => each.chart && chart(each.game, each.chart),
  );
  define(program, installation, menu);
  refuseWrongUse(program);
  return program;
}

/** Runs a command line and gives its exit code. */
export async function runProgram(installation: Installation, args: readonly string[]): Promise<number> {
  try {
    // "pnpm start -- box" passes the dashes on.
    await buildProgram(installation).parseAsync(args[0] === '--' ? args.slice(1) : args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return 0;
    const message = printable(
      error instanceof Failure ? error.message : `Boxcars stopped: ${messageOf(error)} Saved games are unharmed.`,
    );
    process.stderr.write(`${localeIsUnicode(process.env) && !args.includes('--ascii') ? message : toAscii(message)}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}
