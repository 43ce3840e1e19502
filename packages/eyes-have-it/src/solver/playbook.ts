import { resolveRules } from '../two-seats/rules.js';
import type { Rules, StrategyWithMoves } from '../two-seats/types.js';
import { resolvePlayer, type StrategyName } from './matchup.js';
import { OPEN_NODES } from './turn-graph.js';
import { countStarts, findStart, listTurnStarts } from './turn-starts.js';
import type { Holds } from './turn-values.js';

/** All of a strategy's answers, as plain data that can pass between threads. The layout may change between releases. */
export interface Playbook {
  readonly rules: Rules;
  /** For each turn, which of the patterns it is played by. */
  readonly turns: Uint32Array;
  /** Each distinct way of playing a turn, with a bit for each choice. */
  readonly patterns: Uint16Array;
}

// A pattern is a row of 16-bit words. Node n is bit `n & BIT_IN_WORD` of word `n >> WORD_SHIFT`.
const WORD_SHIFT = 4;
const BIT_IN_WORD = 15;
const WORDS_IN_A_PATTERN = Math.ceil(OPEN_NODES / 16);

// Random answers mostly make new patterns, which are all asked twice. Some other turns are too, in case they do not.
const ASK_TWICE_EVERY = 13;

function packPattern(holds: Holds, words: number[]): void {
  for (let word = 0; word < WORDS_IN_A_PATTERN; word++) {
    const first = word << WORD_SHIFT;
    const end = Math.min(first + BIT_IN_WORD + 1, OPEN_NODES);
    let bits = 0;
    for (let node = Math.max(1, first); node < end; node++) bits |= holds[node]! << (node - first);
    words[word] = bits;
  }
}

const unpacked: Holds = new Uint8Array(OPEN_NODES);

/** The next call overwrites the result. */
export function unpackPattern({ patterns }: Playbook, pattern: number): Holds {
  for (let node = 1; node < OPEN_NODES; node++) {
    const word = patterns[pattern * WORDS_IN_A_PATTERN + (node >> WORD_SHIFT)]!;
    unpacked[node] = (word >> (node & BIT_IN_WORD)) & 1;
  }
  return unpacked;
}

export function countPatterns({ patterns }: Playbook): number {
  return patterns.length / WORDS_IN_A_PATTERN;
}

function isSamePattern(one: Holds, other: Holds): boolean {
  for (let node = 1; node < OPEN_NODES; node++) {
    if (one[node] !== other[node]) return false;
  }
  return true;
}

/** Keeps each distinct way of playing a turn once. */
class PatternList {
  readonly #words = new Array<number>(WORDS_IN_A_PATTERN);
  readonly #all: number[] = [];
  readonly #numberByKey = new Map<string, number>();
  readonly #latest: Holds = new Uint8Array(OPEN_NODES);
  #latestNumber: number | undefined;

  get count(): number {
    return this.#numberByKey.size;
  }

  /** Gives the pattern's number. */
  add(holds: Holds): number {
    // Neighbouring turns are mostly played alike.
    if (this.#latestNumber === undefined || !isSamePattern(holds, this.#latest)) {
      this.#latest.set(holds);
      this.#latestNumber = this.#findNumber(holds);
    }
    return this.#latestNumber;
  }

  #findNumber(holds: Holds): number {
    packPattern(holds, this.#words);
    // A map compares strings by their content, and each word fits one character.
    const key = String.fromCharCode(...this.#words);
    if (!this.#numberByKey.has(key)) {
      this.#numberByKey.set(key, this.count);
      this.#all.push(...this.#words);
    }
    return this.#numberByKey.get(key)!;
  }

  toWords(): Uint16Array {
    return Uint16Array.from(this.#all);
  }
}

/** Asks a strategy about every position, in both seats, and keeps the answers. Throws as `solve` does for a faulty one. */
export function playbookOf(
  strategy: Exclude<StrategyName, 'perfect'> | StrategyWithMoves,
  given?: Partial<Rules>,
): Playbook {
  const rules = resolveRules(given);
  const player = resolvePlayer(strategy, rules);
  if (!player) throw new RangeError("Perfect play depends on the opponent. Pass a solution's strategy instead.");
  const { questioner, everyTurn } = player;
  const turns = new Uint32Array(countStarts(rules.target));
  const patterns = new PatternList();
  if (everyTurn) {
    // There is only pattern 0, which is what `turns` is filled with already.
    patterns.add(everyTurn);
    return { rules, turns, patterns: patterns.toWords() };
  }

  const holds = new Uint8Array(OPEN_NODES);
  for (const { seat, scores } of listTurnStarts(rules.target)) {
    const start = findStart(rules.target, seat, scores[0], scores[1]);
    const countBefore = patterns.count;
    questioner.ask(seat, scores, holds);
    turns[start] = patterns.add(holds);
    const isNew = patterns.count > countBefore;
    if (isNew || start % ASK_TWICE_EVERY === 0) questioner.checkTurn(seat, scores, holds);
  }
  questioner.checkSample();
  return { rules, turns, patterns: patterns.toWords() };
}

/** A playbook from answers that were got elsewhere: 1 to hold or 0 to roll, for each of `listPositions` in order. */
export function playbookFromHolds(answers: Uint8Array, given?: Partial<Rules>): Playbook {
  const rules = resolveRules(given);
  const starts = [...listTurnStarts(rules.target)];
  const choices = OPEN_NODES - 1;
  if (answers?.length !== starts.length * choices || !(answers instanceof Uint8Array))
    throw new RangeError(`Expected a Uint8Array of ${starts.length * choices} answers, one for each position.`);

  for (let index = 0; index < answers.length; index++) {
    if (answers[index]! > 1) throw new RangeError(`An answer is 1 to hold or 0 to roll, not ${answers[index]}.`);
  }

  const turns = new Uint32Array(countStarts(rules.target));
  const patterns = new PatternList();
  const holds = new Uint8Array(OPEN_NODES);
  for (const [index, { seat, scores }] of starts.entries()) {
    holds.set(answers.subarray(index * choices, (index + 1) * choices), 1);
    turns[findStart(rules.target, seat, scores[0], scores[1])] = patterns.add(holds);
  }
  return { rules, turns, patterns: patterns.toWords() };
}

export function checkPlaybook(playbook: Playbook, target = playbook?.rules?.target): void {
  if (playbook?.turns?.length === undefined) throw new TypeError('Expected a playbook, as playbookOf gives.');
  if (playbook.turns.length !== countStarts(target)) {
    throw new RangeError(`This playbook is for a target of ${playbook.rules.target}, not ${target}.`);
  }
}
