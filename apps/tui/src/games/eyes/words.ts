import { type Happening, MAX_ROLLS, stakeOf, type TurnResult } from '@boxcars/eyes-have-it';
import { accepted, refused, type Setup, type Words } from '../../core/contract/game.js';
import { counted, does, midSentence, possessive } from '../../text/phrases.js';
import { quoted } from '../../text/safe.js';
import { byRound, finishedTurns } from '../rounds.js';
import {
  type EyesState,
  type EyesStep,
  isTieBreak,
  otherScore,
  ownScore,
  pointsNeeded,
  sheetCell,
  stakeText,
  turnText,
} from './state.js';

const ANSWERS = new Map([
  ...['y', 'yes', 'roll', 'r'].map((answer) => [answer, 'roll'] as const),
  ...['n', 'no', 'hold'].map((answer) => [answer, 'hold'] as const),
]);

export const COMPUTER_HABITS = {
  classic: 'The classic computer holds at 20 points, counted before any doubling, whatever the score.',
  perfect: 'The perfect computer always makes the choice with the best chance to win.',
} as const;

const computerIn = ({ players }: Setup): keyof typeof COMPUTER_HABITS | undefined =>
  players[0]?.computer as keyof typeof COMPUTER_HABITS | undefined;

function rules(setup: Setup): string[] {
  const computer = computerIn(setup);
  return [
    `Race to ${setup.rules.target}. Roll two dice up to five times a turn, adding the faces. Hold after any roll to bank the points; the fifth banks by itself.`,
    'Snake eyes (1-1) add 2 and double the whole turn, each time they come.',
    "Any other double loses the turn's points. Box cars (6-6) lose your whole score too.",
    `Both players finish the round. At ${setup.rules.target} or more the higher score wins, and a tie means another round.`,
    ...(computer ? [COMPUTER_HABITS[computer]] : []),
  ];
}

function tellRoll({ roll, effect, turn }: Happening & { type: 'rolled' }, name: string): string {
  const rolled = `${name} rolled ${roll[0]} and ${roll[1]}`;
  if (effect === 'double') return `${rolled}: a double.`;
  if (effect === 'box-cars') return `${rolled}: box cars!`;
  const eyes = effect === 'snake-eyes' ? `: snake eyes! The multiplier doubles to ${turn.multiplier}.` : '.';
  return `${rolled}${eyes} This turn: ${stakeText(turn)}.`;
}

/** How a turn ended, in one sentence. */
export function turnOutcome(result: TurnResult, name: string): string {
  const stake = stakeOf(result);
  if (result.ending === 'double')
    return stake > 0 ? `${name} lost the turn's ${counted(stake, 'point')}.` : `${name} lost the turn.`;
  if (result.ending === 'box-cars')
    return `${name} lost the turn${result.change < 0 ? ` and the whole score of ${-result.change}` : ', with no score to lose'}.`;
  return `${name} banked ${stakeText(result)}${result.ending === 'five-rolls' ? ' after five rolls' : ''}.`;
}

/** What is special about the turn in play, if anything. */
export function turnWarning(state: EyesState, name: string): string | undefined {
  const needed = pointsNeeded(state);
  if (needed !== undefined) return `Last turn: ${does(midSentence(name), 'need')} ${needed} to win.`;
  return isTieBreak(state) ? 'A tie forces another round.' : undefined;
}

function result({ scores, winners }: EyesState, names: readonly string[]): string {
  return `${does(names[winners[0] ?? 0] ?? '', 'win')}, ${Math.max(...scores)} to ${Math.min(...scores)}.`;
}

function tell({ state, happened }: EyesStep, names: readonly string[]): string[] {
  const lines = happened.flatMap((happening) => {
    if (happening.type === 'rolled') return [tellRoll(happening, names[happening.seat] ?? '')];
    if (happening.type === 'game-ended') return [result(state, names)];
    if (happening.type === 'chose')
      return happening.move === 'hold' ? [`${does(names[happening.seat] ?? '', 'hold')}.`] : [];
    const { seat, scores } = happening.result;
    return [
      turnOutcome(happening.result, names[seat] ?? ''),
      `Scores: ${names[0]} ${scores[0]}, ${names[1]} ${scores[1]}.`,
    ];
  });
  if (state.phase !== 'rolling' || state.rolls.length > 0) return lines;
  const name = names[state.seat] ?? '';
  return [
    ...lines,
    '',
    [`Round ${state.round}.`, `${possessive(name)} turn.`, turnWarning(state, name) ?? []].flat().join(' '),
  ];
}

export const words: Words<EyesState, Happening> = {
  rules,
  variant: (setup) =>
    `first to ${setup.rules.target}, ${computerIn(setup) ? `${computerIn(setup)} computer` : 'two people'}`,
  tell,
  ask: ({ turn }) => `Roll again (${turn.rollCount + 1} of ${MAX_ROLLS}), or hold ${stakeOf(turn)}? (y/n)`,
  readMove(answer) {
    const move = ANSWERS.get(answer);
    return move
      ? accepted(move)
      : refused('unknown-move', `${quoted(answer)} is not an answer. Type y to roll or n to hold.`);
  },
  moveName: (move) => move,
  position: (state) =>
    `${ownScore(state)} to their ${otherScore(state)}${state.seat === 0 ? ' playing first' : ''}, ${turnText(state.turn)}`,
  result,
  sheet: (history) => byRound(finishedTurns(history), sheetCell),
};
