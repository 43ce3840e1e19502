import type { Branch, MoveBranch, RollBranch, Survey } from '../core/contract/explorer.js';
import type { Game } from '../core/contract/game.js';
import { groupedBy } from '../core/values.js';
import { capitalised } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { figure } from './advice.js';

/** A table on its side: a row for each kind of fact, whose first cell names it, and a column for each roll. */
export type Rows = readonly (readonly string[])[];

export const shownValue = ({ unit }: Survey, value: number): string =>
  figure(value, unit).replace(/^(0|100)\.0%$/, '$1%');

export const worthText = (survey: Survey): string => `${capitalised(survey.goal)} ${shownValue(survey, survey.value)}`;

export function rollRows(game: Game, survey: Survey): Rows {
  const { rolls } = survey;
  return [
    ['Roll', ...rolls.map(({ name }) => name)],
    ['In 36', ...rolls.map(({ ways }) => String(ways))],
    ['Best', ...rolls.map(({ best }) => (best ? game.words.moveName(best) : '-'))],
    ['Then', ...rolls.map(({ value }) => shownValue(survey, value))],
  ];
}

/** Moves side by side, roll by roll. One that no roll follows is worth the same whatever the dice would have been. */
export function sideBySideRows(game: Game, survey: Survey, moves: readonly MoveBranch[]): Rows {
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
  const waysRow = (rolls: readonly RollBranch[]): string[] => ['In 36', ...across(rolls, ({ ways }) => String(ways))];
  const [onlyKind] = kinds.length === 1 ? kinds : [];
  if (names.length === 0) return [];
  return [
    ['Next', ...names],
    ...(onlyKind ? [waysRow(onlyKind)] : []),
    ...lines.flatMap(({ name, rolls, value }) => [
      ...(onlyKind || rolls.length === 0 ? [] : [waysRow(rolls)]),
      [
        capitalised(game.words.moveName(name)),
        ...(rolls.length > 0
          ? across(rolls, (roll) => shownValue(survey, roll.value))
          : names.map(() => shownValue(survey, value))),
      ],
    ]),
  ];
}

/** The two moves to set side by side, by rank, the better first. A move set against itself meets the best of the rest. */
export function pairOf({ moves }: Survey, first: number, second: number): readonly [number, number] {
  const other = Math.min(first === second ? Number(first === 0) : second, moves.length - 1);
  return [Math.min(first, other), Math.max(first, other)];
}

export const movesRanked = ({ moves }: Survey, ranks: readonly number[]): MoveBranch[] =>
  moves.filter((_, rank) => ranks.includes(rank));

export const branchesOf = ({ rolls, moves }: Survey): readonly Branch[] => (moves.length > 0 ? moves : rolls);

function upright(rows: Rows): Block[] {
  const [first] = rows;
  if (!first) return [];
  return [{ table: first.map((_, column) => rows.map((row) => row[column] ?? '')), align: 'r'.repeat(rows.length) }];
}

export function comparisonReport(game: Game, survey: Survey, pair: readonly [number, number]): Report {
  return [upright(sideBySideRows(game, survey, movesRanked(survey, pair))), { text: survey.reason(...pair) }];
}

export function surveyReport(game: Game, survey: Survey): Report {
  const { position, terms, rolls, moves, note } = survey;
  const ranked = moves.map(({ name, value }) => `${game.words.moveName(name)} (${shownValue(survey, value)})`);
  return [
    [{ text: `${position} ${capitalised(terms.join(', '))}.` }, { text: `${worthText(survey)}.` }],
    rolls.length > 0 ? upright(rollRows(game, survey)) : [],
    [
      ...(moves.length > 0
        ? [{ text: `Moves: ${ranked.join(', ')}.` }, { text: survey.reason(...pairOf(survey, 0, 0)) }]
        : []),
      ...(note ? [{ text: note }] : []),
    ],
  ];
}
