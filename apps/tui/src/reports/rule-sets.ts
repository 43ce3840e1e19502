import type { Seated } from '../core/analysis/counted-games.js';
import { ENOUGH_FACES, type Fairness } from '../core/analysis/fairness.js';
import { facesOf, type Tally, talliesOf } from '../core/analysis/statistics.js';
import { sumOf } from '../core/lists.js';
import type { Settings } from '../core/settings/settings.js';
import { counted, percent, points, withCommas } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { toned } from '../text/rich.js';
import { accuracyText } from './result.js';

function verdictText({ p, verdict }: Fairness): string {
  if (p === null) return `Too few to judge: it takes ${ENOUGH_FACES} faces to say anything.`;
  const odds = `Fair dice come out at least this uneven ${percent(p, p < 0.1 ? 1 : 0)} of the time`;
  if (verdict === 'fair') return `${odds}, so there is no sign of bias.`;
  if (verdict === 'unusual')
    return `${odds}. That is unusual, but it happens to 1 player in 20. Play on and look again.`;
  return `${odds}. That is hard to put down to chance.`;
}

function diceBlocks(whose: string, fairness: Fairness): Block[] {
  const faces = sumOf(fairness.counts);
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

function ruleSetBlocks(tally: Tally): Block[] {
  const { title, played, coached, won, unit, expected, bestScore, meanScore, accuracy } = tally;
  const wins = unit === 'chance' && expected !== null ? `; perfect play would expect ${withCommas(expected, 1)}` : '';
  const score = unit === 'score' && expected !== null ? `; perfect play would expect ${points(expected, 1)}` : '';
  const games = `${counted(played, 'game')}${coached > 0 ? `, ${coached} coached` : ''}`;
  return [
    { heading: title },
    { text: `${games}${accuracy === null ? '' : `, ${accuracyText(accuracy)}`}. Won ${withCommas(won)}${wins}.` },
    { text: `Best score ${bestScore}, average ${points(meanScore, 1)}${score}.` },
  ];
}

export const NOTHING_COUNTED = 'Nothing to count yet. Finished games count, unless their dice were scripted.';

/** What comes after a person's skill: each rule set, and the fairness of the dice. */
export function ruleSetsReport(games: readonly Seated[], settings: Settings): Report {
  if (games.length === 0) return [{ text: NOTHING_COUNTED }];
  return [
    ...talliesOf(games, settings).map(ruleSetBlocks),
    diceBlocks('The dice', facesOf(games, 'seeded')),
    diceBlocks('Your own dice', facesOf(games, 'real')),
  ];
}
