import { type Rules, resolveRules } from '../rules.js';
import type { StrategyWithMoves } from '../strategies.js';
import { playOf, type StrategyName } from './matchup.js';
import { OPEN_NODES } from './turn-graph.js';
import { countOfStarts, indexOfStart, turnStarts } from './turn-starts.js';
import type { Holds } from './turn-values.js';

/** All of a strategy's answers, as plain data that can pass between threads. The layout may change between releases. */
export interface Playbook {
  readonly rules: Rules;
  /** For each turn, which of the patterns it is played by. */
  readonly turns: Uint32Array;
  /** Each distinct way of playing a turn, a bit for each point of decision. */
  readonly patterns: Uint16Array;
}

const WORDS = Math.ceil(OPEN_NODES / 16);
// Random answers make new patterns, which are all checked. A sample catches those that only mix old ones.
const ASK_AGAIN_EVERY = 13;

/** Asks a strategy about every position once and for all, in either seat. Throws as `solve` does for a faulty one. */
export function playbookOf(
  strategy: Exclude<StrategyName, 'perfect'> | StrategyWithMoves,
  given?: Partial<Rules>,
): Playbook {
  const rules = resolveRules(given);
  const play = playOf(strategy, rules);
  if (!play) throw new RangeError("Perfect play depends on the opponent. Pass a solution's strategy instead.");
  const turns = new Uint32Array(countOfStarts(rules.target));
  const [patterns, known] = [[] as number[], new Map<string, number>()];
  const [asked, words] = [new Uint8Array(OPEN_NODES), new Array<number>(WORDS)];
  for (const [seat, scores] of turnStarts(rules.target)) {
    if (!play.always) play.questioner.ask(seat, scores, asked);
    const holds = play.always ?? asked;
    words.fill(0);
    for (let node = 1; node < OPEN_NODES; node++) words[node >> 4]! |= holds[node]! << (node & 15);
    const key = String.fromCharCode(...words);
    const start = indexOfStart(rules.target, seat, ...scores);
    if (!play.always && (!known.has(key) || start % ASK_AGAIN_EVERY === 0))
      play.questioner.checkTurn(seat, scores, holds);
    if (!known.has(key)) known.set(key, patterns.push(...words) / WORDS - 1);
    turns[start] = known.get(key)!;
  }
  play.questioner.checkSample();
  return { rules, turns, patterns: Uint16Array.from(patterns) };
}

export function checkPlaybook(playbook: Playbook, target = playbook?.rules?.target): void {
  if (playbook?.turns?.length === undefined) throw new TypeError('Expected a playbook, as playbookOf gives.');
  if (playbook.turns.length !== countOfStarts(target))
    throw new RangeError(`This playbook is for a target of ${playbook.rules.target}, not ${target}.`);
}

export const countOfPatterns = ({ patterns }: Playbook): number => patterns.length / WORDS;

const unpacked: Holds = new Uint8Array(OPEN_NODES);

/** One pattern, valid until the next call. */
export function holdsOf({ patterns }: Playbook, pattern: number): Holds {
  for (let node = 1; node < OPEN_NODES; node++)
    unpacked[node] = (patterns[pattern * WORDS + (node >> 4)]! >> (node & 15)) & 1;
  return unpacked;
}
