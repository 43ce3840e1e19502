import { type Roll, totalOf } from '@boxcars/dice';
import {
  type BoxResult,
  createPosition,
  DEFAULT_RULES,
  type Happening,
  isOut,
  needsFaces,
  type Rules,
  standingTiles,
} from '@boxcars/shut-the-box';
import type { Setup, SheetColumn, Wording, Words } from '../../core/contract/game.js';
import { counted, does, listOf, midSentence, possessive, YOU } from '../../text/phrases.js';
import { byRound, finishedTurns } from '../rounds.js';
import { FLIP_TEXT, ONE_DIE_TEXT, SCORING_TEXT } from './house-rules.js';
import { readMove } from './read-move.js';
import { type BoxState, type BoxStep, isMatch, isOpenEnded, moveName, rulesOf, totalToBeat } from './state.js';

function howToWin(setup: Setup): string {
  const { players, rounds, ending, limit, shutWins } = rulesOf(setup);
  const atOnce = shutWins === 'yes';
  if (players === 1) {
    if (ending === 'rounds' && rounds === 1) return 'Flip every tile to shut the box and win.';
    const boxes =
      ending === 'rounds' ? `${rounds} boxes for a low total` : `box after box until your total reaches ${limit}`;
    return `You play ${boxes}, and win ${atOnce ? 'at once ' : ''}if you shut any of them by flipping every tile.`;
  }
  const shut = atOnce ? 'A shut box wins at once.' : 'A shut box scores 0.';
  if (ending === 'knockout')
    return `Each plays a fresh box in turn. ${shut} A total of ${limit} is out, and the last one in wins; if the rest go out together, the lowest of them.`;
  const length =
    ending === 'limit' ? `until a round ends with a total at ${limit} or more` : `for ${counted(rounds, 'round')}`;
  return `Each player plays a fresh box in turn, ${length}. ${shut} The lowest total wins, and equal totals share the win.`;
}

function rules(setup: Setup): string[] {
  const { tiles, oneDie, scoring, flips } = rulesOf(setup);
  const startsOnOneDie =
    tiles === 6 &&
    { forced: 'You roll only one die.', optional: 'You choose one die or two before each roll.' }[oneDie as string];
  return [
    `Tiles 1 to ${tiles} stand in a row. Roll, ${FLIP_TEXT[flips]}, and roll again.`,
    howToWin(setup),
    `A roll that ${flips === 'any' ? 'nothing adds up to' : 'allows no flip'} ends the box. ${SCORING_TEXT[scoring]}`,
    startsOnOneDie || ONE_DIE_TEXT[oneDie],
  ];
}

function variant(setup: Setup): string {
  const { tiles, oneDie, scoring, players, rounds, flips, shutWins, ending, limit } = rulesOf(setup);
  return [
    `${tiles} tiles`,
    oneDie !== DEFAULT_RULES.oneDie && `one die ${oneDie}`,
    flips !== DEFAULT_RULES.flips &&
      { two: 'at most two to a flip', faces: 'flips by faces', jackpot: 'jackpot flips' }[flips as string],
    scoring !== DEFAULT_RULES.scoring && `by ${scoring}`,
    players > 1 && `${players} players`,
    setup.players.some(({ computer }) => computer) && 'with the computer',
    ending === 'rounds' ? rounds > 1 && `${rounds} rounds` : `${ending === 'knockout' ? 'knockout at' : 'to'} ${limit}`,
    shutWins === 'yes' && 'a shut wins',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A roll as the player must think of it: by its total, or by its faces where those matter or the adding is theirs. */
export const rollName = (roll: Roll, { flips }: Rules, { hidesSums }: Wording = {}): string =>
  hidesSums || needsFaces(flips) ? listOf(roll) : String(totalOf(roll));

export const roundName = ({ round, rules }: BoxState): string =>
  isOpenEnded(rules) ? String(round) : `${round} of ${rules.rounds}`;

/** Alone, a player is "you" whatever their name. */
export const nameAt = (names: readonly string[], seat: number): string =>
  names.length === 1 ? YOU : (names[seat] ?? '');

export function boxOutcome(
  { standing, roll, score, seat }: BoxResult,
  state: BoxState,
  names: readonly string[],
): string {
  const name = nameAt(names, seat);
  if (standing.length === 0) return `${name} shut the box!`;
  const { flips = 'any' } = state.rules;
  const why =
    flips === 'any' ? `Nothing adds up to ${totalOf(roll)}` : `No flip is allowed for ${rollName(roll, state.rules)}`;
  return `${why}. ${does(name, 'score')} ${score}${names.length > 1 && isOut(state, seat) ? `, and ${name === YOU ? 'are' : 'is'} out` : ''}.`;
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

function result(state: BoxState, names: readonly string[]): string {
  const { rules: house, results, scores, winners } = state;
  const [only] = results;
  if (!isMatch(house) && only) return boxOutcome(only, state, names);
  if (house.players === 1) {
    const shut = results.filter(({ standing }) => standing.length === 0).length;
    return `${shut > 0 ? `You shut ${counted(shut, 'box', 'boxes')} and win` : 'No box was shut'}. Your total is ${scores[0]}.`;
  }
  const [first = '', ...others] = winners.map((seat) => names[seat] ?? '');
  const who = others.length === 0 ? does(first, 'win') : `${listOf([first, ...others.map(midSentence)])} share the win`;
  const [winner = 0] = winners;
  if (house.shutWins === 'yes' && results.at(-1)?.score === 0) return `${who} by shutting the box.`;
  return `${who}${house.ending === 'knockout' && !isOut(state, winner) ? ', the last one in,' : ''} with ${scores[winner]}.`;
}

const rollText = (roll: Roll, { hidesSums }: Wording): string =>
  roll.length === 1 || hidesSums ? listOf(roll) : `${listOf(roll)}, making ${totalOf(roll)}`;

function tellHappening(happening: Happening, state: BoxState, names: readonly string[], wording: Wording): string[] {
  if (happening.type === 'game-ended') return isMatch(state.rules) ? [result(state, names)] : [];
  if (happening.type === 'turn-ended') {
    const { standing } = happening.result;
    const totals = `Totals: ${names.map((name, seat) => `${name} ${state.scores[seat]}${names.length > 1 && isOut(state, seat) ? ' (out)' : ''}`).join(', ')}.`;
    return [
      ...(standing.length > 0 ? [`Left standing: ${standing.join(' ')}.`] : []),
      boxOutcome(happening.result, state, names),
      ...(isMatch(state.rules) ? [totals] : []),
    ];
  }
  const name = nameAt(names, happening.seat);
  if (happening.type === 'rolled') return [`${name} rolled ${rollText(happening.roll, wording)}.`];
  const { move } = happening;
  return [
    typeof move === 'string'
      ? `${name} chose ${move === 'one' ? 'one die' : 'two dice'}.`
      : `${name} flipped ${listOf(move)}.`,
  ];
}

function tell({ state, happened }: BoxStep, names: readonly string[], wording: Wording = {}): string[] {
  const lines = [
    ...happened.flatMap((happening) => tellHappening(happening, state, names, wording)),
    oneDieNews({ state, happened }) ?? [],
  ].flat();
  if (state.rolls.length > 0 || happened.at(-1)?.type === 'chose' || !isMatch(state.rules)) return lines;
  if (names.length === 1) return [...lines, '', `Box ${roundName(state)}.`];
  const heading = [
    `Round ${roundName(state)}.`,
    `${possessive(nameAt(names, state.seat))} box.`,
    toBeatText(state, names) ?? [],
  ];
  return [...lines, '', heading.flat().join(' ')];
}

function question({ roll, rules: house }: BoxState, wording: Wording | undefined): string {
  if (!roll) return 'How many dice? (one/two)';
  if (needsFaces(house.flips)) return `Which ${house.flips === 'jackpot' ? 'tile' : 'tiles'} for ${listOf(roll)}?`;
  return `Which tiles make ${wording?.hidesSums ? roll.join(' + ') : totalOf(roll)}?`;
}

export const NOT_QUITE = 'Not quite. Count again: there is a way!';

function standings(state: BoxState): SheetColumn | undefined {
  const { limit = DEFAULT_RULES.limit } = state.rules;
  if (!isOpenEnded(state.rules)) return undefined;
  return {
    heading: `To ${limit}`,
    cells: state.scores.map((total, seat) => (isOut(state, seat) ? 'out' : String(Math.max(0, limit - total)))),
  };
}

export const words: Words<BoxState, Happening> = {
  rules,
  variant,
  roundWord: ({ players }) => (players.length === 1 ? 'Box' : undefined),
  tell,
  ask: (state, _names, wording) => `Standing: ${standingTiles(state.tiles).join(' ')}. ${question(state, wording)}`,
  refusal: ({ code, message }, { hidesSums }) => (hidesSums && code === 'wrong-sum' ? NOT_QUITE : message),
  readMove,
  moveToThrow(dice, { roll }) {
    if (roll) return undefined;
    return dice === 1 ? 'one' : 'two';
  },
  moveName,
  position: ({ tiles, roll, rules: house }) =>
    `${standingTiles(tiles).join(' ')}${roll ? `, rolled ${rollName(roll, house)}` : ''}`,
  result,
  standings,
  sheet: (history) => byRound(finishedTurns(history), ({ score }) => (score === 0 ? 'shut' : String(score))),
};
