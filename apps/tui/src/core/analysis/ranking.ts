import type { Findings, Meeting, Slip, Terms } from '../contract/judge.js';

/** One strategy as it was typed, with what was found or why nothing was. */
export interface Entry {
  readonly name: string;
  readonly outcome: Findings | Meeting | { readonly error: string };
}

export interface Standing {
  readonly name: string;
  /** From 1. Equals share one. */
  readonly rank: number | null;
  readonly figures: Readonly<Record<string, number | null>>;
  readonly slips: readonly Slip[] | null;
  readonly error: string | null;
}

export interface Ranking {
  /** In the order typed. */
  readonly standings: readonly Standing[];
  /** Where strategies play each other: the chance that each, sitting first, beats each. */
  readonly wins?: readonly (readonly (number | null)[])[];
}

// Figures this close differ only by the solver's rounding.
const SAME = 1e-9;

/** A meeting has a chance for each strategy that did not fail. This puts the gaps back. */
function winsAmong(entries: readonly Entry[]): (number | null)[][] {
  const sound = entries.filter(({ outcome }) => 'wins' in outcome);
  return entries.map(({ outcome }) =>
    entries.map((other) => ('wins' in outcome ? (outcome.wins[sound.indexOf(other)] ?? null) : null)),
  );
}

function meanAgainstOthers(wins: readonly (readonly (number | null)[])[], own: number): number | null {
  const chances = (wins[own] ?? []).flatMap((first, other) =>
    first === null || other === own ? [] : [(first + 1 - (wins[other]?.[own] ?? 0)) / 2],
  );
  return chances.length > 0 ? chances.reduce((sum, chance) => sum + chance) / chances.length : null;
}

export function rankingOf({ columns }: Terms, entries: readonly Entry[], playEachOther: boolean): Ranking {
  const wins = playEachOther ? winsAmong(entries) : undefined;
  const [{ key: decider, unit }] = columns;
  const unranked = entries.map(({ name, outcome }, index) => {
    const found: Standing['figures'] =
      'error' in outcome ? {} : { ...outcome.figures, ...(wins && { [decider]: meanAgainstOthers(wins, index) }) };
    const figures = Object.fromEntries(columns.map(({ key }) => [key, found[key] ?? null]));
    return {
      name,
      figures,
      ...('error' in outcome ? { slips: null, ...outcome } : { slips: outcome.slips, error: null }),
    };
  });
  const merits = unranked.map(({ figures }) => (figures[decider] ?? Number.NaN) * (unit === 'chance' ? 1 : -1));
  const rankOf = (merit = 0): number => 1 + merits.filter((other) => other > merit + SAME).length;
  const standings = unranked.map((each, index) => ({
    ...each,
    rank: each.error === null ? rankOf(merits[index]) : null,
  }));
  return { standings, ...(wins && { wins }) };
}

/** The best first, and those that failed last. */
export const inRankOrder = ({ standings }: Ranking): Standing[] =>
  standings.toSorted((left, right) => (left.rank ?? standings.length + 1) - (right.rank ?? standings.length + 1));
