import type { Flip, Position } from '@boxcars/shut-the-box';
import type { RankedMove } from '@boxcars/shut-the-box/solver';
import { type Reason, tiesWith } from '../../../core/contract/coach.js';
import { sumOf } from '../../../core/lists.js';
import { decimalsApart, figure } from '../../../reports/advice.js';
import { capitalised, counted, listOf } from '../../../text/phrases.js';
import { moveName, spelled } from '../state.js';
import { finishOf, flipsOnOffer, type Line, lineAfter, waysToFail, waysToShut, waysToUse } from './line.js';
import { outcomesOf, positionAfter, rollText } from './next-rolls.js';
import type { ThemeName } from './themes.js';
import type { Valuer } from './valuer.js';

/** The better move's line, the worse one's, and what they are valued by. */
interface Comparison {
  readonly better: Line;
  readonly worse: Line;
  readonly valuer: Valuer;
}

/** An idea's case for the better move, if the idea fits. */
type Case = (comparison: Comparison) => string | undefined;

const nameOf = ({ move }: Line): string => moveName(spelled(move));
const after = (line: Line): string => `${typeof line.move === 'string' ? 'with' : 'after'} ${nameOf(line)}`;
const flipOf = ({ move }: Line): Flip => (typeof move === 'string' ? [] : move);
const onOneDie = ({ position, move }: Line): boolean => position.dice === 1 && typeof move !== 'string';

/** A count in 36, as so many in 6 for one die. */
const odds = ({ position }: Line, ways: number): string => (position.dice === 1 ? `${ways / 6} in 6` : `${ways} in 36`);

const rollsIn = (line: Line, ways: number): string =>
  odds(line, ways).replace(/^\d+/, (count) => counted(Number(count), 'roll'));

/** An idea is named only if it alone makes up at least half of the difference between the moves. */
const decides = ({ better, worse }: Comparison, worth: number): boolean =>
  worth >= Math.abs(better.value - worse.value) / 2;

function riskText(line: Line): string {
  const [ways, die] = [waysToFail(line), onOneDie(line) ? ' on one die' : ''];
  const failing = line.rolls.filter(({ flips }) => flips.length === 0).map(({ name }) => rollText(name));
  if (ways === 0) return `no roll${die} can fail`;
  if (ways === 36) return `every roll${die} fails`;
  if (failing.length > 4) return `${rollsIn(line, ways)} fail${die}`;
  return `${ways < 18 ? 'only ' : ''}a roll of ${listOf(failing, 'or')} fails${die} (${odds(line, ways)})`;
}

// One die can clear this much at a stroke, and is then no burden.
const MOST_ON_ONE_DIE = 6;
// With less than this left, the second die is seldom what decides.
const HEAVY_LOAD = 12;

const keepTwoDice: Case = ({ better, worse }) => {
  const left = sumOf(worse.standing);
  if (better.position.dice === 1 || worse.position.dice === 2 || left <= MOST_ON_ONE_DIE) return undefined;
  if (typeof worse.move === 'string')
    return `There is ${left} to clear: one die needs at least ${Math.ceil(left / 6)} rolls for that, and two dice ${Math.ceil(left / 12)}.`;
  const high = better.standing.filter((tile) => tile > MOST_ON_ONE_DIE);
  if (!worse.isDownToOneDie || high.length === 0 || left < HEAVY_LOAD) return undefined;
  return `Flipping ${nameOf(worse)} leaves ${left} to clear with one die. ${nameOf(better)} keeps the ${listOf(high)}, and so two dice.`;
};

const nextRollRisk: Case = (comparison) => {
  const { better, worse, valuer } = comparison;
  const [fails, failsMore] = [waysToFail(better), waysToFail(worse)];
  const failing = worse.rolls.find(({ flips }) => flips.length === 0);
  if (!failing || fails >= failsMore) return undefined;
  // What getting through the next roll is worth, against ending there.
  const ending = valuer.value({ ...worse.position, roll: failing.roll });
  const survival = Math.abs(better.value - ending) / (1 - fails / 36);
  if (!decides(comparison, (survival * (failsMore - fails)) / 36)) return undefined;
  return `${capitalised(after(better))}, ${riskText(better)}. ${capitalised(after(worse))}, ${riskText(worse).replace(/^only /, '')}.`;
};

const finishing: Case = (comparison) => {
  const { better, worse, valuer } = comparison;
  const prize = Math.abs(valuer.value(positionAfter(better.position, better.standing)) - worse.value);
  const [ways, fewerWays] = [waysToShut(better), waysToShut(worse)];
  if (ways > fewerWays && decides(comparison, (prize * (ways - fewerWays)) / 36))
    return `${capitalised(after(better))}, ${rollsIn(better, ways)} would shut the box at once; ${after(worse)}, ${fewerWays ? odds(worse, fewerWays) : 'none would'}.`;
  const [own, other] = [finishOf(better), finishOf(worse)];
  if (own.openers.length <= other.openers.length || !decides(comparison, prize * (own.chance - other.chance)))
    return undefined;
  const rolls = ({ openers }: typeof own): string =>
    openers.length > 5 ? `${openers.length} different rolls` : listOf(openers.map(rollText), 'or');
  return `${capitalised(after(better))}, two rolls can clear ${better.standing.join(' ')}, starting with ${rolls(own)}; ${after(worse)}, ${other.openers.length > 0 ? `only with ${rolls(other)}` : 'no two can'}.`;
};

const keepSmall =
  (largest: number): Case =>
  ({ better, worse }) => {
    const kept = flipOf(worse).filter((tile) => tile <= largest && tile < Math.min(...flipOf(better)));
    const [more, fewer] = [flipsOnOffer(better), flipsOnOffer(worse)];
    if (kept.length === 0 || more <= fewer) return undefined;
    return `Flipping ${nameOf(better)} keeps the ${listOf(kept)} to fill gaps: the next rolls have ${more} flips to choose from, against ${fewer} ${after(worse)}.`;
  };

const spendAwkward: Case = ({ better, worse }) => {
  const hardestIn = (line: Line, other: Line): { tile: number; ways: number } | undefined =>
    line.standing
      .filter((tile) => !other.standing.includes(tile))
      .map((tile) => ({ tile, ways: waysToUse(line, tile) }))
      .sort((left, right) => left.ways - right.ways)[0];
  const [spent, kept] = [hardestIn(worse, better), hardestIn(better, worse)];
  if (!spent || !kept || spent.ways >= kept.ways || spent.tile < kept.tile) return undefined;
  return `Spend the ${spent.tile} while you can: ${after(worse)}, ${spent.ways === 0 ? 'no roll' : `only ${rollsIn(worse, spent.ways)}`} could use it next, while ${odds(better, kept.ways)} can use the ${kept.tile} that ${nameOf(better)} keeps.`;
};

const ROLLS_NAMED = 2;

/** The next rolls that do most for the better move, with what each is then worth on both lines. */
function rollByRoll({ better, worse, valuer }: Comparison): string {
  const [own, other] = [outcomesOf(better.position, valuer), outcomesOf(worse.position, valuer)];
  const sign = valuer.unit === 'chance' ? 1 : -1;
  const telling = own
    .map((outcome) => {
      const twin =
        better.position.dice === worse.position.dice ? other.find(({ name }) => name === outcome.name) : undefined;
      return { ...outcome, twin, edge: sign * outcome.ways * (outcome.value - (twin?.value ?? worse.value)) };
    })
    .filter(({ edge }) => edge > 1e-12)
    .sort((left, right) => right.edge - left.edge)
    .slice(0, ROLLS_NAMED);
  if (telling.length === 0) return `${capitalised(after(better))}, ${riskText(better)}.`;
  const [values, twins] = [telling.map(({ value }) => value), telling.flatMap(({ twin }) => twin?.value ?? [])];
  const decimals = decimalsApart(values[0] ?? 0, twins[0] ?? worse.value, valuer.unit);
  const figures = (each: readonly number[]): string =>
    listOf(each.map((value) => figure(value, valuer.unit, decimals)));
  const rolls = `A next roll of ${listOf(
    telling.map(({ name }) => rollText(name)),
    'or',
  )} makes the difference: ${figures(values)} ${after(better)}`;
  if (twins.length > 0) return `${rolls}, against ${figures(twins)} ${after(worse)}.`;
  return typeof worse.move === 'string' ? `${rolls}.` : `${rolls}, on ${onOneDie(better) ? 'one die' : 'two dice'}.`;
}

/** In the order in which they are tried: first those that account for the difference, then those that describe it. */
const CASES: readonly (readonly [ThemeName, Case])[] = [
  ['keep-two-dice', keepTwoDice],
  ['next-roll-risk', nextRollRisk],
  ['finishing', finishing],
  ['keep-small-tiles', keepSmall(2)],
  ['spend-awkward-tiles', spendAwkward],
  ['keep-small-tiles', keepSmall(3)],
];

/** Why the first of these ranked moves is better than the next that is worth less. */
export function reasonFor(position: Position, valuer: Valuer, [best, ...others]: readonly RankedMove[]): Reason {
  if (!best) throw new Error('There is no move to give a reason for.');
  const better = lineAfter(position, best, valuer);
  const rival = others.find(({ value }) => !tiesWith(best.value, value));
  if (better.standing.length === 0)
    return { reason: `Flipping ${nameOf(better)} shuts the box.`, theme: rival && 'finishing' };
  if (!rival) {
    const choice = others.length > 0 ? 'These moves are worth the same' : 'It is the only flip';
    return { reason: `${choice}. ${capitalised(after(better))}, ${riskText(better)}.` };
  }
  const comparison = { better, worse: lineAfter(position, rival, valuer), valuer };
  for (const [theme, caseFor] of CASES) {
    const reason = caseFor(comparison);
    if (reason) return { reason, theme };
  }
  return { reason: rollByRoll(comparison), theme: 'roll-by-roll' satisfies ThemeName };
}
