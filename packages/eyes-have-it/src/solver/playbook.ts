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
  words.fill(0);
  for (let node = 1; node < OPEN_NODES; node++) words[node >> WORD_SHIFT]! |= holds[node]! << (node & BIT_IN_WORD);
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
  const words = new Array<number>(WORDS_IN_A_PATTERN);
  if (everyTurn) {
    // There is only pattern 0, which is what `turns` is filled with already.
    packPattern(everyTurn, words);
    return { rules, turns, patterns: Uint16Array.from(words) };
  }

  const patterns: number[] = [];
  const patternByKey = new Map<string, number>();
  const holds = new Uint8Array(OPEN_NODES);
  for (const { seat, scores } of listTurnStarts(rules.target)) {
    const start = findStart(rules.target, seat, scores[0], scores[1]);
    questioner.ask(seat, scores, holds);
    packPattern(holds, words);
    // A map compares strings by their content, and each word fits one character.
    const key = String.fromCharCode(...words);
    const isNew = !patternByKey.has(key);
    if (isNew || start % ASK_TWICE_EVERY === 0) questioner.checkTurn(seat, scores, holds);
    if (isNew) {
      patternByKey.set(key, patternByKey.size);
      patterns.push(...words);
    }
    turns[start] = patternByKey.get(key)!;
  }
  questioner.checkSample();
  return { rules, turns, patterns: Uint16Array.from(patterns) };
}

export function checkPlaybook(playbook: Playbook, target = playbook?.rules?.target): void {
  if (playbook?.turns?.length === undefined) throw new TypeError('Expected a playbook, as playbookOf gives.');
  if (playbook.turns.length !== countStarts(target)) {
    throw new RangeError(`This playbook is for a target of ${playbook.rules.target}, not ${target}.`);
  }
}
