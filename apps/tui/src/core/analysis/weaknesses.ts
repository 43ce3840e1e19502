import type { Reason } from '../contract/coach.js';
import { findTheme, type Game } from '../contract/game.js';
import type { Slip, Weakness } from '../contract/judge.js';
import { groupBy } from '../lists.js';

/** How many slips a strategy's result lists, and how many weaknesses. */
export const COSTLIEST_SHOWN = 3;

/** A slip, and the work of explaining it, which is done only if it is needed. */
export interface ExplainableSlip {
  readonly slip: Slip;
  /** Slips that would look alike to a reader, such as holding at 21 and at 22, have the same `look`. */
  readonly look: string;
  explain(): Reason;
  describeElsewhere?(): string | undefined;
}

/** Two slips are of one kind if the same idea decides both. */
function nameKind(game: Game, { slip, look, explain }: ExplainableSlip): string {
  const theme = findTheme(game, explain().theme);
  if (!theme || theme.isLeftOver) return look;
  return theme.cutsBothWays ? `${theme.name} ${slip.move}` : theme.name;
}

function describe(game: Game, { slip, explain, describeElsewhere }: ExplainableSlip): Weakness {
  const { reason, theme: themeName } = explain();
  const theme = findTheme(game, themeName);
  const title = theme?.isLeftOver ? undefined : theme?.mistake;
  return { ...slip, title, reason, elsewhere: describeElsewhere?.() };
}

/** Takes slips with the costliest first, and keeps the first of each kind. With too few kinds, it repeats one. */
export function findWeaknesses(game: Game, slips: readonly ExplainableSlip[]): Weakness[] {
  const differentLooking = groupBy(slips, ({ look }) => look).map(([costliest]) => costliest);
  const kindsSeen = new Set<string>();
  const firsts: ExplainableSlip[] = [];
  const repeats: ExplainableSlip[] = [];
  for (const slip of differentLooking) {
    if (firsts.length === COSTLIEST_SHOWN) break;
    const kind = nameKind(game, slip);
    if (kindsSeen.has(kind)) repeats.push(slip);
    else firsts.push(slip);
    kindsSeen.add(kind);
  }
  const chosen = [...firsts, ...repeats].slice(0, COSTLIEST_SHOWN);
  return differentLooking.filter((slip) => chosen.includes(slip)).map((slip) => describe(game, slip));
}
