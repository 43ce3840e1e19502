import { ENOUGH_CHOICES, LEVELS } from '../core/analysis/accuracy.js';
import type { Skill } from '../core/analysis/skill.js';
import { daysAfter, streakUpTo, today, weekdayOf } from '../core/days.js';
import type { Profile } from '../core/learn/profile.js';
import { range } from '../core/lists.js';
import type { Settings } from '../core/settings/settings.js';
import { WEEKDAYS } from '../text/dates.js';
import { capitalised, counted, midSentence, percent, withCommas } from '../text/phrases.js';
import type { Block, Report } from '../text/report.js';
import { toned } from '../text/rich.js';
import { streakText } from './daily-brief.js';
import { daysPlayedText } from './daily-entries.js';
import { NOTHING_COUNTED, ruleSetsReport } from './rule-sets.js';

export const levelName = ({ level }: Skill): string => LEVELS[level ?? -1]?.name ?? 'No level yet';

/** What the next level takes. */
export function nextLevelText({ level, choices }: Skill): string {
  if (level === undefined) return `${counted(ENOUGH_CHOICES - choices, 'more choice')} to go`;
  const next = LEVELS[level + 1];
  return next ? `Next: ${next.name}, ${percent(next.from, 0)}` : 'The top level';
}

/** Accuracy over time, on a scale that starts just under its worst. */
export function trendChart({ trend }: Skill): { chart: number[]; scale: [string, string] } {
  const floor = [0.9, 0.75, 0.5].find((each) => trend.every((accuracy) => accuracy > each)) ?? 0;
  return { chart: trend.map((accuracy) => (accuracy - floor) / (1 - floor)), scale: ['100%', percent(floor, 0)] };
}

function levelBlocks(skill: Skill): Block[] {
  const { accuracy, choices, trend } = skill;
  const figure =
    accuracy === null ? '' : `Accuracy ${percent(accuracy, 0)} over the last ${counted(choices, 'uncoached choice')}. `;
  const [first = 0, last = 0] = [trend[0], trend.at(-1)];
  return [
    { heading: skill.level === undefined ? levelName(skill) : `Level: ${levelName(skill)}` },
    { text: `${figure}${nextLevelText(skill)}.` },
    ...(trend.length > 1
      ? [trendChart(skill), { text: `From ${percent(first, 0)} at first to ${percent(last, 0)} lately.` }]
      : []),
  ];
}

function parBlocks({ par }: Skill): Block[] {
  const bars = Object.entries(par).map(([name, size]) => ({
    label: name === 'level' ? 'Equal' : capitalised(name),
    size,
    note: withCommas(size),
  }));
  return bars.some(({ size }) => size > 0) ? [{ heading: 'Against par, uncoached' }, { bars }] : [];
}

const WEEKS_SHOWN = 3;

function dayBlocks({ days }: Profile): Block[] {
  if (days.size === 0) return [];
  const date = today();
  const first = daysAfter(date, -weekdayOf(date) - 7 * (WEEKS_SHOWN - 1));
  const weeks = range(0, WEEKS_SHOWN - 1).map((week) =>
    WEEKDAYS.map((_, weekday) => daysAfter(first, 7 * week + weekday))
      .filter((day) => day <= date)
      .map((day) => (days.has(day) ? toned('good', '●  ') : toned('muted', '·  '))),
  );
  return [
    { heading: `Dailies: ${streakText(streakUpTo(date, (day) => days.has(day)))}` },
    { picture: weeks, spoken: daysPlayedText(date, (day) => days.has(day)) },
  ];
}

function rivalryBlocks({ rivalries }: Profile): Block[] {
  const lines = rivalries.map(({ name, won, lost }) => ({
    text: [`Won ${withCommas(won)}, lost ${withCommas(lost)} against `, toned('strong', midSentence(name))],
  }));
  return lines.length > 0 ? [{ heading: 'In company' }, ...lines] : [];
}

function ratingBlocks({ ratings }: Profile): Block[] {
  const lines = ratings.map(({ game, rating }) => ({ text: [toned('strong', String(rating)), ` ${game.title}`] }));
  return lines.length > 0 ? [{ heading: 'Puzzle rating' }, ...lines] : [];
}

function weaknessBlocks({ weakness }: Profile): Block[] {
  if (!weakness) return [];
  const { game, theme, count } = weakness;
  return [
    { heading: 'Commonest mistake' },
    { text: toned('strong', theme.mistake) },
    { text: `${counted(count, 'time')} lately` },
    { picture: [], spoken: `To train it: boxcars puzzles ${game.id} --theme ${theme.name}` },
  ];
}

/** The small panels that come after the level. One with nothing to show is left out. */
export function panelsOf(profile: Profile): Block[][] {
  return [
    parBlocks(profile.skill),
    dayBlocks(profile),
    weaknessBlocks(profile),
    ratingBlocks(profile),
    rivalryBlocks(profile),
  ].filter((panel) => panel.length > 0);
}

export const hasStatistics = (profile: Profile): boolean => profile.games.length + profile.ratings.length > 0;

export function statisticsReport(profile: Profile, settings: Settings): Report {
  if (!hasStatistics(profile)) return [{ text: NOTHING_COUNTED }];
  return [levelBlocks(profile.skill), ...panelsOf(profile), ...ruleSetsReport(profile.games, settings)];
}
