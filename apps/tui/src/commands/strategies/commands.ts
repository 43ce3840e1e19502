// The commands for people who write strategies. Their work is in other files, so that the menu starts without loading it.
import type { Game } from '../../core/contract/game.js';
import { type CompareCommand, STARTER_LANGUAGES, type StarterLanguage } from '../../core/contract/judge.js';
import { pickValue } from '../../core/pick-value.js';
import { listOf } from '../../text/phrases.js';
import { type Definition, DISPLAY_FLAGS, JSON_FLAG } from '../define.js';
import { listGameFlags } from '../game-command.js';
import { CSV_FLAG } from '../shell/csv.js';

const STARTER_FILE_NAMES: Readonly<Record<StarterLanguage, string>> = {
  javascript: 'strategy.mjs',
  python: 'strategy.py',
  java: 'Strategy.java',
};

const ABOUT_SECONDS = 'from 1 to 3600 (default: 30 for JavaScript, 120 for others)';
const RIGHTS_WARNING = 'A file runs with your own rights, so read it first.';

export function defineStarter(game: Game, command: CompareCommand): Definition {
  return {
    description: `Print a working strategy for ${game.title}. Save it in a file, and change its one function`,
    example: `starter ${game.id} --language java > ${STARTER_FILE_NAMES.java}`,
    flags: {
      '--language <language>': `${listOf(STARTER_LANGUAGES, 'or')} (default: javascript)`,
      ...DISPLAY_FLAGS,
      ...JSON_FLAG,
    },
    async run({ shell }, flags) {
      const language = pickValue('--language', flags.language ?? 'javascript', STARTER_LANGUAGES);
      const starters = await command.loadStarters();
      const source = starters[language];
      if (flags.json) shell.answer({ game: game.id, language, file: STARTER_FILE_NAMES[language], source }, () => []);
      else process.stdout.write(source);
    },
  };
}

export function defineWatch(game: Game, command: CompareCommand): Definition {
  return {
    description: `Watch a strategy play one game of ${game.title}. You see each position, what the strategy printed, its move, and what the coach thinks of it. Nothing is saved. ${RIGHTS_WARNING}`,
    example: `watch ${game.id} ${command.watch.example}`,
    argument: '<strategy>',
    flags: listGameFlags(game, command.watch, {
      '--seed <code>': 'a dice code: any text, and the same code gives the same dice',
      '--time-limit <seconds>': `how long the strategy may take over one move, ${ABOUT_SECONDS}`,
    }),
    async run(context, flags, ...words) {
      const { watchGame } = await import('./watch.js');
      return watchGame(context, game, command, flags, words);
    },
  };
}

export function defineCompare(game: Game, command: CompareCommand): Definition {
  return {
    description: `Rank strategies for ${game.title} exactly. A strategy is a Java, Python or JavaScript file, any executable, a folder with one of those in it, or a built-in name: ${command.builtIn}. A pattern such as "class/*" names many. ${RIGHTS_WARNING}`,
    example: `compare ${game.id} ${command.example}`,
    argument: '<strategies...>',
    flags: listGameFlags(game, command, {
      '--out <folder>': 'also write a marks sheet, and a page of feedback for each strategy, in this new folder',
      '--time-limit <seconds>': `how long each strategy may take in all, ${ABOUT_SECONDS}`,
      ...CSV_FLAG,
    }),
    async run(context, flags, ...words) {
      const { compareStrategies } = await import('./compare.js');
      return compareStrategies(context, game, command, flags, words);
    },
  };
}
