import { inRankOrder, type Ranking, type Standing } from '../core/analysis/ranking.js';
import type { Game } from '../core/contract/game.js';
import { type Findings, PERFECT, type Terms } from '../core/contract/judge.js';
import { percent } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { figure } from './advice.js';

const BAR = 16;
// More columns than this would not fit a terminal. JSON and CSV have them all.
const MOST_IN_GRID = 8;

function tableOf({ columns }: Terms, ranked: readonly Standing[], perfect: Findings, hasBars: boolean): Block {
  const [{ key: decider }] = columns;
  const isBeside = decider in perfect.figures && !ranked.some(({ name }) => name === PERFECT);
  const lines = [...(isBeside ? [{ name: '(perfect play)', rank: '', figures: perfect.figures }] : []), ...ranked];
  const longest = Math.max(...lines.map(({ figures }) => figures[decider] ?? 0)) || 1;
  const rows = lines.map(({ name, rank, figures }) => [
    String(rank),
    name,
    ...columns.map(({ key, unit }) => (typeof figures[key] === 'number' ? figure(figures[key], unit, 3) : '-')),
    hasBars ? '▇'.repeat(Math.round(((figures[decider] ?? 0) / longest) * BAR)) : '',
  ]);
  const heads = ['Rank', 'Strategy', ...columns.map(({ title }) => title), ''];
  return { table: [heads, ...rows], align: `rl${'r'.repeat(columns.length)}l` };
}

function gridOf({ standings, wins }: Ranking, ranked: readonly Standing[]): Block[] {
  if (!wins || ranked.length < 2 || ranked.length > MOST_IN_GRID) return [];
  const cell = (first: Standing, second: Standing): string =>
    percent(wins[standings.indexOf(first)]?.[standings.indexOf(second)] ?? 0);
  const rows = ranked.map((first, row) => [`${row + 1} ${first.name}`, ...ranked.map((second) => cell(first, second))]);
  return [
    { heading: 'Each row, sitting first, against each column' },
    {
      table: [['', ...ranked.map((_, column) => String(column + 1))], ...rows],
      align: `l${'r'.repeat(ranked.length)}`,
    },
  ];
}

function slipsOf(game: Game, { columns: [{ unit }] }: Terms, { name, slips }: Standing): Block[] {
  if (!slips?.length) return [{ text: `${name} makes no mistake.` }];
  const rows = slips.map(({ position, move, better, loss, frequency }) => [
    position,
    game.words.moveName(move),
    game.words.moveName(better),
    figure(loss, unit, 2),
    frequency > 0.5 ? percent(frequency, 0) : `1 in ${Math.round(1 / frequency)}`,
  ]);
  return [{ table: [[`Where ${name} loses most`, 'Plays', 'Better', 'Loss', 'Met'], ...rows], align: 'lllrr' }];
}

export function rankingReport(game: Game, terms: Terms, ranking: Ranking, perfect: Findings, hasBars: boolean): Report {
  const all = inRankOrder(ranking);
  const ranked = all.filter(({ error }) => error === null);
  const found = [
    tableOf(terms, ranked, perfect, hasBars),
    gridOf(ranking, ranked),
    ...ranked.map((standing) => slipsOf(game, terms, standing)),
    { text: terms.aboutSlips },
  ];
  return [
    [{ heading: game.title }, { text: `${terms.title}.` }],
    ...(ranked.length > 0 ? found : []),
    all.flatMap(({ name, error }) => (error === null ? [] : [{ text: `${name} failed. ${error}` }])),
  ];
}

/** The table for a spreadsheet, with each pairing where there are any. */
export function rankingCsv({ columns }: Terms, ranking: Ranking): (string | number | null)[][] {
  const { standings, wins } = ranking;
  const ranked = inRankOrder(ranking);
  const rivals = wins ? ranked : [];
  const rows = ranked.map((own) => [
    own.rank,
    own.name,
    ...columns.map(({ key }) => own.figures[key] ?? null),
    own.error,
    ...rivals.map((other) => wins?.[standings.indexOf(own)]?.[standings.indexOf(other)] ?? null),
  ]);
  return [
    ['rank', 'name', ...columns.map(({ key }) => key), 'error', ...rivals.map(({ name }) => `first against ${name}`)],
    ...rows,
  ];
}
