// `watch`: one game, played by a strategy and told line by line.
import { PairOfDice, seededSource } from '@boxcars/dice';
import type { Flags } from '../../core/contract/commands.js';
import type { Game, GameEvent } from '../../core/contract/game.js';
import type { CompareCommand, StrategyQuestion, WatchedGame } from '../../core/contract/judge.js';
import { asUsage, Failure, UsageError } from '../../core/errors.js';
import { randomSeed } from '../../core/play/new-record.js';
import { throwDice } from '../../core/play/throws.js';
import { namesOf } from '../../core/settings/setup.js';
import { describeChoice, judgeChoice, labelText, summariseChoices, type WatchedChoice } from '../../reports/watch.js';
import type { Context } from '../context.js';
import { readGameFlags } from '../game-command.js';
import type { Shell } from '../shell/shell.js';
import { findSources, type NamedSource } from './entries.js';
import { JudgeClient } from './judge-client.js';
import { checkGame } from './other-game.js';
import { type Reply, succeed } from './requests.js';

/** The watched strategy's answer to one position. */
type Ask = (state: unknown, question: StrategyQuestion) => Promise<Reply<string>>;

const MOST_NOTES = { usual: 100, afterFailing: 10 };

/** The first lines that a strategy printed. One that is in a loop may have printed without end. */
function keepFirstNotes({ ok, notes }: Reply<string>): readonly string[] {
  const most = ok ? MOST_NOTES.usual : MOST_NOTES.afterFailing;
  return notes.length > most ? [...notes.slice(0, most), '(The rest is left out.)'] : notes;
}

/** One game as it is played and told. */
class Viewing {
  readonly choices: WatchedChoice[] = [];
  readonly warnings: string[] = [];
  /** Why the strategy could not finish the game, if it could not. */
  error: string | null = null;
  /** What it printed for the position at which it failed. */
  printed: readonly string[] = [];
  state: unknown;
  readonly #game: Game;
  readonly #table: WatchedGame;
  readonly #shell: Shell;

  constructor(game: Game, table: WatchedGame, shell: Shell) {
    this.#game = game;
    this.#table = table;
    this.#shell = shell;
    this.state = game.start(table.setup);
  }

  /** Plays until the game is over or the strategy fails. A program's input is shown if `showsLines`. */
  async play(dice: PairOfDice, ask: Ask, showsLines: boolean): Promise<void> {
    this.#tell([]);
    for (;;) {
      const need = this.#game.next(this.state);
      if (need.type === 'over') return;
      if (need.type === 'roll') this.#apply(throwDice(dice, need));
      else if (need.seat !== this.#table.seat) this.#apply(this.#table.chooseBuiltInMove(this.state));
      else await this.#playChoice(ask, showsLines);
      if (this.error !== null) return;
    }
  }

  async #playChoice(ask: Ask, showsLines: boolean): Promise<void> {
    const shell = this.#shell;
    const question = this.#table.makeQuestion(this.state);
    this.#tellLabelled('Position', question.description);
    if (showsLines) this.#tellLabelled('Input', question.line);

    const reply = await ask(this.state, question);
    const notes = keepFirstNotes(reply);
    for (const note of notes) this.#tellLabelled('Printed', note);
    for (const warning of reply.warnings) shell.warn(warning);
    this.warnings.push(...reply.warnings);
    if (!reply.ok) {
      this.error = reply.error;
      this.printed = notes;
      return;
    }

    const advice = this.#table.advise(this.state, reply.value);
    const choice = judgeChoice(question, notes, reply.value, advice);
    this.choices.push(choice);
    for (const line of describeChoice(this.#game, choice, advice, this.#shell.measureWidth())) shell.tell(line);
    this.#apply(reply.value);
  }

  #apply(event: GameEvent): void {
    const step = this.#game.apply(this.state, event);
    if (!step.ok) throw new Error(step.message);
    this.state = step.state;
    this.#tell(step.happened);
  }

  #tellLabelled(label: string, text: string): void {
    for (const line of labelText(label, text, this.#shell.measureWidth())) this.#shell.tell(line);
  }

  #tell(happened: readonly unknown[]): void {
    const lines = this.#game.words.tell({ state: this.state, happened }, namesOf(this.#table.setup));
    for (const line of lines) this.#shell.tell(line);
  }
}

function pickOnlySource(sources: readonly NamedSource[]): NamedSource {
  const [only] = sources;
  if (only && sources.length === 1) return only;
  throw new UsageError(`That names ${sources.length} strategies. Name one to watch.`);
}

export async function watchGame(
  context: Context,
  game: Game,
  command: CompareCommand,
  flags: Flags,
  words: readonly string[],
): Promise<void> {
  const { shell, services } = context;
  const judge = await command.loadJudge();
  const { texts, rules } = readGameFlags(game, command.watch, flags);
  const seed = texts.seed ?? randomSeed();
  const dice = new PairOfDice(asUsage(() => seededSource(seed)));
  const sources = await findSources(words, command, flags);
  const { name, source } = pickOnlySource(sources);
  if (source.kind === 'unusable') throw new Failure(`${name} failed. ${source.error}`);
  const builtIn = source.kind === 'built-in' ? source.name : undefined;
  const table = await shell.wait('Working out the odds', judge.setUpWatch(texts, rules, services.solverCache, builtIn));

  shell.tell(`${game.title}: ${table.title}, dice code ${seed}.`);
  shell.tell(`${source.kind === 'file' ? source.shownPath : name} plays as you.`);
  const viewing = new Viewing(game, table, shell);
  if (source.kind === 'built-in') {
    await viewing.play(dice, async (state) => succeed(table.chooseBuiltInMove(state)), false);
  } else {
    const { submission } = source;
    const client = new JudgeClient(context.mainFile, game.id);
    async function ask(_state: unknown, question: StrategyQuestion): Promise<Reply<string>> {
      const reply = await client.send<string>({ kind: 'choose-move', question, submission });
      return checkGame(reply, submission.file, game, services.modules);
    }
    await viewing.play(dice, ask, submission.file.language !== 'javascript').finally(() => client.close());
  }

  const { state, choices, warnings, error, printed } = viewing;
  const need = game.next(state);
  const winners = need.type === 'over' ? need.winners : [];
  const outcome = { over: need.type === 'over', seat: table.seat, scores: game.scores(state), winners };
  shell.tell('');
  shell.answer({ game: game.id, name, seed, ...outcome, choices, warnings, error, printed }, () => [
    [
      { text: summariseChoices(choices) },
      { text: `To see the same dice again, give the dice code ${seed} to --seed.` },
    ],
  ]);
  if (error !== null) throw new Failure(`${name} failed. ${error}`);
}
