// What the explorer says of a position: as tables for the screen, and as sentences for plain mode.
import type { Branch, MoveBranch, RollBranch, Valuation } from '../core/contract/explorer.js';
import type { Game } from '../core/contract/game.js';
import { capitalised } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { formatValue, nameGoal } from './advice.js';

// A chance below this gets more decimals.
const LONG_SHOT = 0.005;

/** A value as a figure. A chance of exactly 0% or 100% has no decimals. */
export function showValue(valuation: Valuation, value: number): string {
  const isLongShot = valuation.unit === 'chance' && valuation.value < LONG_SHOT;
  return formatValue(value, valuation.unit, isLongShot ? 3 : 1).replace(/^(0|100)\.0+%$/, '$1%');
}

export function describeWorth(valuation: Valuation): string {
  return `${capitalised(nameGoal(valuation.goal))} ${showValue(valuation, valuation.value)}`;
}

export const listBranches = ({ rolls, moves }: Valuation): readonly Branch[] => (moves.length > 0 ? moves : rolls);

/** Two moves that are compared, each by its place in the ranking. They are the same if there is only one move. */
export interface MovePair {
  readonly better: number;
  readonly worse: number;
}

/** A move that is compared with itself meets the best of the rest. */
export function pairMoves({ moves }: Valuation, first: number, second: number): MovePair {
  const bestOfTheRest = first === 0 ? 1 : 0;
  const wanted = first === second ? bestOfTheRest : second;
  const other = Math.min(wanted, moves.length - 1);
  return { better: Math.min(first, other), worse: Math.max(first, other) };
}

function pickMoves({ moves }: Valuation, { better, worse }: MovePair): MoveBranch[] {
  return moves.filter((_, rank) => rank === better || rank === worse);
}

/** One column of a table that has a row for each roll. */
export interface RollColumn {
  readonly heading: string;
  /** For a narrow window. */
  readonly briefHeading?: string;
  readonly cells: readonly string[];
  /** For a column of values: the numbers behind the cells. Undefined where a roll cannot come. */
  readonly values?: readonly (number | undefined)[];
}

export interface RollTable {
  /** Says what the values are. */
  readonly caption: string;
  /** The first names the rolls. */
  readonly columns: readonly RollColumn[];
}

const NOTHING = '-';

const describeOdds = ({ ways }: RollBranch): string => `${ways} in 36`;

function makeOddsColumn(rolls: readonly RollBranch[]): RollColumn {
  return { heading: 'Chance of this roll', briefHeading: 'Odds', cells: rolls.map(describeOdds) };
}

/** Before a roll: each roll with its chance, its best move and what that leaves. */
export function tabulateRolls(game: Game, valuation: Valuation): RollTable {
  const { rolls } = valuation;
  const what = capitalised(nameGoal(valuation.goal));
  const bestMoves = rolls.map(({ best }) => (best ? game.words.moveName(best) : NOTHING));
  const moveHeadings = valuation.isOpponentsTurn
    ? { heading: 'Their move', briefHeading: 'Move' }
    : { heading: 'Best move', briefHeading: 'Best' };
  const values = rolls.map(({ value }) => value);
  return {
    caption: `${what} after each roll`,
    columns: [
      { heading: 'Roll', cells: rolls.map(({ name }) => name) },
      makeOddsColumn(rolls),
      { ...moveHeadings, cells: bestMoves },
      {
        heading: 'After the move',
        briefHeading: 'After',
        cells: values.map((value) => showValue(valuation, value)),
        values,
      },
    ],
  };
}

/** A move that no roll follows is worth the same whatever the dice would have been. */
function findValueAfter(move: MoveBranch, roll: string): number | undefined {
  const rolls = move.nextRolls();
  if (rolls.length === 0) return move.value;
  return rolls.find(({ name }) => name === roll)?.value;
}

/** Two moves side by side, with a row for each roll that can follow. Undefined if none can. */
export function tabulateComparison(game: Game, valuation: Valuation, pair: MovePair): RollTable | undefined {
  const moves = pickMoves(valuation, pair);
  const rollLists = moves.map((move) => move.nextRolls()).filter((rolls) => rolls.length > 0);
  // One die's rolls come first, so that the 1 leads.
  rollLists.sort((left, right) => left.length - right.length);
  const [firstList] = rollLists;
  if (!firstList) return undefined;

  const names = [...new Set(rollLists.flat().map(({ name }) => name))];
  const columns: RollColumn[] = [{ heading: 'Next roll', briefHeading: 'Roll', cells: names }];
  const haveSameDice = rollLists.every((rolls) => rolls.length === firstList.length);
  if (haveSameDice) columns.push(makeOddsColumn(firstList));
  for (const move of moves) {
    const values = names.map((name) => findValueAfter(move, name));
    const cells = values.map((value) => (value === undefined ? NOTHING : showValue(valuation, value)));
    columns.push({ heading: `If ${game.words.moveName(move.name)}`, cells, values });
  }
  return { caption: `${capitalised(nameGoal(valuation.goal))} after each next roll`, columns };
}

/** Plain mode has sentences in place of those tables, which a screen reader could not line up. */
export function reportComparison(game: Game, valuation: Valuation, pair: MovePair): Report {
  const reason = { text: valuation.reason(pair.better, pair.worse) };
  const table = tabulateComparison(game, valuation, pair);
  if (!table) return [reason];
  const moveColumns = table.columns.filter(({ values }) => values);
  const lines = (table.columns[0]?.cells ?? []).map((roll, row) => {
    const possible = moveColumns.filter(({ cells }) => cells[row] !== NOTHING);
    const worths = possible.map(({ heading, cells }) => `${cells[row]} ${heading.toLowerCase()}`);
    return { text: `Next roll ${roll}: ${worths.join(', ')}.` };
  });
  return [[{ text: `${table.caption}:` }, ...lines], reason];
}

function describeMoveAfter(game: Game, { isOpponentsTurn }: Valuation, { best }: RollBranch): string {
  if (!best) return 'no move';
  const name = game.words.moveName(best);
  return isOpponentsTurn ? `they ${name}` : `${name} is best`;
}

/** Says what the values are first, and then each roll. */
function describeRolls(game: Game, valuation: Valuation): Block[] {
  if (valuation.rolls.length === 0) return [];
  const lines = valuation.rolls.map((roll) => {
    const move = describeMoveAfter(game, valuation, roll);
    return { text: `Roll ${roll.name}, ${describeOdds(roll)}: ${move}, then ${showValue(valuation, roll.value)}.` };
  });
  return [{ text: `Each roll, how often it comes, and the ${nameGoal(valuation.goal)} after it:` }, ...lines];
}

export function reportValuation(game: Game, valuation: Valuation): Report {
  const { position, terms, moves, note } = valuation;
  const opening = [{ text: `${position} ${capitalised(terms.join(', '))}.` }, { text: `${describeWorth(valuation)}.` }];
  const closing: Block[] = [];
  if (moves.length > 0) {
    const ranked = moves.map(({ name, value }) => `${game.words.moveName(name)} (${showValue(valuation, value)})`);
    const { better, worse } = pairMoves(valuation, 0, 0);
    closing.push({ text: `Moves: ${ranked.join(', ')}.` }, { text: valuation.reason(better, worse) });
  }
  if (note) closing.push({ text: note });
  return [opening, describeRolls(game, valuation), closing];
}
