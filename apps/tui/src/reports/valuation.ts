import type { Branch, MoveBranch, RollBranch, Valuation } from '../core/contract/explorer.js';
import type { Game } from '../core/contract/game.js';
import { groupedBy } from '../core/lists.js';
import { capitalised } from '../text/phrases.js';
import type { Report } from '../text/report.js';
import { figure } from './advice.js';

/** A table on its side: a row for each kind of fact, whose first cell names it, and a column for each roll. */
export type Rows = readonly (readonly string[])[];

export const WAYS = 'In 36';

/** A long shot gets the decimals that it needs. */
const shownValue = ({ unit, value: here }: Valuation, value: number): string =>
  figure(value, unit, unit === 'chance' && here < 0.005 ? 3 : 1).replace(/^(0|100)\.0+%$/, '$1%');

export const worthText = (valuation: Valuation): string =>
  `${capitalised(valuation.goal)} ${shownValue(valuation, valuation.value)}`;

export function rollRows(game: Game, valuation: Valuation): Rows {
  const { rolls } = valuation;
  return [
    ['Roll', ...rolls.map(({ name }) => name)],
    [WAYS, ...rolls.map(({ ways }) => String(ways))],
    ['Best', ...rolls.map(({ best }) => (best ? game.words.moveName(best) : '-'))],
    ['Then', ...rolls.map(({ value }) => shownValue(valuation, value))],
  ];
}

/** Moves side by side, roll by roll. One that no roll follows is worth the same whatever the dice would have been. */
export function sideBySideRows(game: Game, valuation: Valuation, moves: readonly MoveBranch[]): Rows {
  const lines = moves.map((move) => ({ ...move, rolls: move.nextRolls() }));
  const kinds = groupedBy(
    lines.filter(({ rolls }) => rolls.length > 0),
    ({ rolls }) => rolls.length,
  )
    .map(([{ rolls }]) => rolls)
    .sort((left, right) => left.length - right.length);
  const names = [...new Set(kinds.flat().map(({ name }) => name))];
  const across = (rolls: readonly RollBranch[], cell: (roll: RollBranch) => string): string[] =>
    names.map((name) => rolls.flatMap((roll) => (roll.name === name ? cell(roll) : []))[0] ?? '-');
  const waysRow = (rolls: readonly RollBranch[]): string[] => [WAYS, ...across(rolls, ({ ways }) => String(ways))];
  const [onlyKind] = kinds.length === 1 ? kinds : [];
  if (names.length === 0) return [];
  return [
    ['Next', ...names],
    ...(onlyKind ? [waysRow(onlyKind)] : []),
    ...lines.flatMap(({ name, rolls, value }) => [
      ...(onlyKind || rolls.length === 0 ? [] : [waysRow(rolls)]),
      [
        `If ${game.words.moveName(name)}`,
        ...(rolls.length > 0
          ? across(rolls, (roll) => shownValue(valuation, roll.value))
          : names.map(() => shownValue(valuation, value))),
      ],
    ]),
  ];
}

/** The two moves to set side by side, by rank, the better first. A move set against itself meets the best of the rest. */
export function pairOf({ moves }: Valuation, first: number, second: number): readonly [number, number] {
  const other = Math.min(first === second ? Number(first === 0) : second, moves.length - 1);
  return [Math.min(first, other), Math.max(first, other)];
}

export const movesRanked = ({ moves }: Valuation, ranks: readonly number[]): MoveBranch[] =>
  moves.filter((_, rank) => ranks.includes(rank));

export const branchesOf = ({ rolls, moves }: Valuation): readonly Branch[] => (moves.length > 0 ? moves : rolls);

// Plain mode has sentences in place of those rows, which a screen reader could not line up.
const rollText = ({ name, ways }: RollBranch): string => `Roll ${name}, ${ways} in 36`;

export function comparisonReport(game: Game, valuation: Valuation, pair: readonly [number, number]): Report {
  const [[, ...names] = [], ...rows] = sideBySideRows(game, valuation, movesRanked(valuation, pair));
  const lines = names.map((name, index) => {
    const worths = rows.flatMap(([label = '', ...cells]) =>
      label === WAYS || cells[index] === '-' ? [] : `${cells[index]} ${label.toLowerCase()}`,
    );
    return { text: `Next roll ${name}: ${worths.join(', ')}.` };
  });
  return [lines, { text: valuation.reason(...pair) }];
}

export function valuationReport(game: Game, valuation: Valuation): Report {
  const { position, terms, rolls, moves, note } = valuation;
  const ranked = moves.map(({ name, value }) => `${game.words.moveName(name)} (${shownValue(valuation, value)})`);
  return [
    [{ text: `${position} ${capitalised(terms.join(', '))}.` }, { text: `${worthText(valuation)}.` }],
    rolls.map((roll) => ({
      text: `${rollText(roll)}: ${roll.best ? `${game.words.moveName(roll.best)} is best, then ` : 'no move, '}${shownValue(valuation, roll.value)}.`,
    })),
    [
      ...(moves.length > 0
        ? [{ text: `Moves: ${ranked.join(', ')}.` }, { text: valuation.reason(...pairOf(valuation, 0, 0)) }]
        : []),
      ...(note ? [{ text: note }] : []),
    ],
  ];
}
