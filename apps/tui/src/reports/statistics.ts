import { ENOUGH_FACES, type Fairness } from '../core/analysis/fairness.js';
import type { Tally } from '../core/analysis/statistics.js';
import { pooled } from '../core/analysis/statistics.js';
import type { Unit } from '../core/contract/coach.js';
import { counted, midSentence, percent, points, withCommas } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { toned } from '../text/rich.js';
import { figure } from './advice.js';

function verdictText({ p, verdict }: Fairness): string {
  if (p === null) return `Too few to judge: it takes ${ENOUGH_FACES} faces to say anything.`;
  const odds = `Fair dice come out at least this uneven ${percent(p, p < 0.1 ? 1 : 0)} of the time`;
  if (verdict === 'fair') return `${odds}, so there is no sign of bias.`;
  if (verdict === 'unusual')
    return `${odds}. That is unusual, but it happens to 1 player in 20. Play on and look again.`;
  return `${odds}. That is hard to put down to chance.`;
}

function diceBlocks(whose: string, fairness: Fairness): Block[] {
  const faces = fairness.counts.reduce((sum, count) => sum + count, 0);
  if (faces === 0) return [];
  if (fairness.p === null)
    return [
      {
        text: [
          toned('strong', whose),
          `: ${counted(faces, 'face')}, 1 to 6 coming ${fairness.counts.join(', ')} times. ${verdictText(fairness)}`,
        ],
      },
    ];
  return [
    {
      text: [
        toned('strong', whose),
        `: ${counted(faces, 'face')}, so fair dice would show each about ${counted(Math.round(faces / 6), 'time')}.`,
      ],
    },
    {
      bars: fairness.counts.map((count, index) => ({ label: String(index + 1), size: count, note: withCommas(count) })),
    },
    { text: verdictText(fairness) },
  ];
}

function costBlocks(cost: number, trend: readonly number[], unit: Unit): Block[] {
  const show = (value: number): string => figure(value, unit, 2);
  const average = {
    text: [
      toned('strong', 'Cost per decision'),
      `: ${show(cost)} ${unit === 'chance' ? 'of winning chance' : 'points'}.`,
    ],
  };
  const worst = Math.max(...trend);
  if (trend.length < 3 || worst === 0) return [average];
  return [
    average,
    { chart: trend.map((each) => each / worst), scale: [show(worst), '0'] },
    {
      text: toned(
        'muted',
        `From ${show(trend[0] ?? 0)} at first to ${show(trend.at(-1) ?? 0)} lately. Lower is better.`,
      ),
    },
  ];
}

function resultBlocks(tally: Tally): Block[] {
  const { played, coached, won, unit, expected, streak, bestScore, meanScore } = tally;
  const wins = unit === 'chance' && expected !== null ? `; perfect play would expect ${withCommas(expected, 1)}` : '';
  const score = unit === 'score' && expected !== null ? `; perfect play would expect ${points(expected, 1)}` : '';
  return [
    { heading: tally.title },
    { text: `${counted(played, 'game')}${coached > 0 ? `, ${coached} coached` : ''}. Won ${withCommas(won)}${wins}.` },
    { text: `Best score ${bestScore}, average ${points(meanScore, 1)}${score}.` },
    { text: `Winning streak ${streak.current}, longest ${streak.longest}.` },
  ];
}

function rivalryBlocks(tallies: readonly Tally[], person: string): Block[] {
  const rivalries = pooled(tallies.flatMap(({ against }) => against));
  const lines = rivalries.map(({ name, played, won, lost }) => ({
    text: [
      toned('strong', name),
      `: in ${counted(played, 'game')} together, ${midSentence(person)} won ${won} and ${midSentence(name)} won ${lost}.`,
    ],
  }));
  return lines.length > 0 ? [{ heading: 'Against the others' }, ...lines] : [];
}

export function statisticsReport(tallies: readonly Tally[], person: string): Report {
  if (tallies.length === 0)
    return [{ text: 'Nothing to count yet. Finished games count, unless their dice were scripted.' }];
  return [
    rivalryBlocks(tallies, person),
    ...tallies.flatMap((tally) => [
      resultBlocks(tally),
      tally.unit && tally.costPerDecision !== null ? costBlocks(tally.costPerDecision, tally.trend, tally.unit) : [],
      diceBlocks('The dice', tally.dice),
      diceBlocks('Your own dice', tally.realDice),
    ]),
  ];
}
