import { type Roll, totalOf } from '@boxcars/dice';
import { type BoxResult, createPosition, DEFAULT_RULES, type Happening, standingTiles } from '@boxcars/shut-the-box';
import type { Setup, Words } from '../../core/contract/game.js';
import { counted, does, listOf, midSentence, possessive, YOU } from '../../text/phrases.js';
import { byRound, finishedTurns } from '../rounds.js';
import { ONE_DIE_TEXT, SCORING_TEXT } from './house-rules.js';
import { readMove } from './read-move.js';
import type { BoxStep } from './state.js';
import { type BoxState, isMatch, rulesOf, totalToBeat } from './state.js';

function howToWin(setup: Setup): string {
  const { players, rounds } = rulesOf(setup);
  if (players === 1 && rounds === 1) return 'Flip every tile to shut the box and win.';
  if (players === 1)
    return `You play ${rounds} boxes for a low total, and win if you shut any of them by flipping every tile.`;
  return `Each player plays a fresh box in turn, for ${counted(rounds, 'round')}. A shut box scores 0. The lowest total wins, and equal totals share the win.`;
}

function rules(setup: Setup): string[] {
  const { tiles, oneDie, scoring } = rulesOf(setup);
  return [
    `Tiles 1 to ${tiles} stand in a row. Roll, flip any tiles that add up to the roll (for an 8: the 8, or 3 and 5), and roll again.`,
    howToWin(setup),
    `A roll that nothing adds up to ends the box. ${SCORING_TEXT[scoring]}`,
    ONE_DIE_TEXT[oneDie],
  ];
}

function variant(setup: Setup): string {
  const { tiles, oneDie, scoring, players, rounds } = rulesOf(setup);
  return [
    `${tiles} tiles`,
    oneDie !== DEFAULT_RULES.oneDie && `one die ${oneDie}`,
    scoring !== DEFAULT_RULES.scoring && `by ${scoring}`,
    players > 1 && `${players} players`,
    setup.players.some(({ computer }) => computer) && 'with the computer',
    rounds > 1 && `${rounds} rounds`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Alone, a player is "you" whatever their name. */
export const nameAt = (names: readonly string[], seat: number): string =>
  names.length === 1 ? YOU : (names[seat] ?? '');

export function boxOutcome({ standing, roll, score, seat }: BoxResult, names: readonly string[]): string {
  const name = nameAt(names, seat);
  return standing.length === 0
    ? `${name} shut the box!`
    : `Nothing adds up to ${totalOf(roll)}. ${does(name, 'score')} ${score}.`;
}

/** Says so if the last flip took the second die off the table. */
export function oneDieNews({ state, happened: [first] }: BoxStep): string | undefined {
  if (state.phase !== 'rolling' || state.dice !== 1 || first?.type !== 'chose' || typeof first.move === 'string')
    return undefined;
  const before = createPosition({ rules: state.rules, standing: [...standingTiles(state.tiles), ...first.move] });
  if (before.dice === 1) return undefined;
  return `${state.rules.oneDie === 'forced' ? 'Every tile above 6 is down' : 'The tiles add up to 6 or less'}: one die from here on.`;
}

export function toBeatText(state: BoxState, names: readonly string[]): string | undefined {
  const leader = totalToBeat(state);
  return (
    leader &&
    `${state.round > 1 ? 'Total' : 'Score'} to beat: ${leader.total}, by ${midSentence(names[leader.seat] ?? '')}.`
  );
}

function result({ rules: house, results, scores, winners }: BoxState, names: readonly string[]): string {
  const [only] = results;
  if (!isMatch(house) && only) return boxOutcome(only, names);
  if (house.players === 1) {
    const shut = results.filter(({ standing }) => standing.length === 0).length;
    return `${shut > 0 ? `You shut ${counted(shut, 'box', 'boxes')} and win` : 'No box was shut'}. Your total is ${scores[0]}.`;
  }
  const [first = '', ...others] = winners.map((seat) => names[seat] ?? '');
  const who = others.length === 0 ? does(first, 'win') : `${listOf([first, ...others.map(midSentence)])} share the win`;
  return `${who} with ${Math.min(...scores)}.`;
}

const rollText = (roll: Roll): string =>
  roll.length === 1 ? `${roll[0]}` : `${listOf(roll)}, making ${totalOf(roll)}`;

function tellHappening(happening: Happening, state: BoxState, names: readonly string[]): string[] {
  if (happening.type === 'game-ended') return isMatch(state.rules) ? [result(state, names)] : [];
  if (happening.type === 'turn-ended') {
    const { standing } = happening.result;
    const totals = `Totals: ${names.map((name, seat) => `${name} ${state.scores[seat]}`).join(', ')}.`;
    return [
      ...(standing.length > 0 ? [`Left standing: ${standing.join(' ')}.`] : []),
      boxOutcome(happening.result, names),
      ...(isMatch(state.rules) ? [totals] : []),
    ];
  }
  const name = nameAt(names, happening.seat);
  if (happening.type === 'rolled') return [`${name} rolled ${rollText(happening.roll)}.`];
  const { move } = happening;
  return [
    typeof move === 'string'
      ? `${name} chose ${move === 'one' ? 'one die' : 'two dice'}.`
      : `${name} flipped ${listOf(move)}.`,
  ];
}

function tell({ state, happened }: BoxStep, names: readonly string[]): string[] {
  const lines = [
    ...happened.flatMap((happening) => tellHappening(happening, state, names)),
    oneDieNews({ state, happened }) ?? [],
  ].flat();
  if (state.rolls.length > 0 || !isMatch(state.rules)) return lines;
  const heading = [
    `Round ${state.round} of ${state.rules.rounds}.`,
    `${possessive(nameAt(names, state.seat))} box.`,
    toBeatText(state, names) ?? [],
  ];
  return [...lines, '', heading.flat().join(' ')];
}

export const words: Words<BoxState, Happening> = {
  rules,
  variant,
  tell,
  ask: ({ tiles, roll }) =>
    `Standing: ${standingTiles(tiles).join(' ')}. ${roll ? `Which tiles make ${totalOf(roll)}?` : 'How many dice? (one/two)'}`,
  readMove,
  moveName: (move) => ({ one: 'one die', two: 'two dice' })[move] ?? move.replaceAll(' ', '+'),
  position: ({ tiles, roll }) => `${standingTiles(tiles).join(' ')}${roll ? `, rolled ${totalOf(roll)}` : ''}`,
  result,
  sheet: (history) =>
    byRound(finishedTurns(history)).map((round) => round.map(({ score }) => (score === 0 ? 'shut' : String(score)))),
};
