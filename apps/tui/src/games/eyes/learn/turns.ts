// The rolls and the turns that the explorer can show.
import { type Pair, rollDistribution } from '@boxcars/dice';
import { MAX_ROLLS, type Turn } from '@boxcars/eyes-have-it';
import { groupBy, range } from '../../../core/lists.js';

/** All the rolls that do the same to a turn. */
export interface RollKind {
  readonly name: string;
  readonly roll: Pair;
  /** Its chance in 36. */
  readonly ways: number;
}

function nameRoll([first, second]: Pair): string {
  if (first !== second) return String(first + second);
  if (first === 1 || first === 6) return `${first}-${second}`;
  return 'double';
}

function listRollKinds(): RollKind[] {
  const rolls = rollDistribution().outcomes.map(({ value }) => value);
  const doubles = rolls.filter(([first, second]) => first === second);
  const others = rolls.filter(([first, second]) => first !== second);
  others.sort((left, right) => left[0] + left[1] - (right[0] + right[1]));
  return groupBy([...others, ...doubles], nameRoll).map((alike) => ({
    name: nameRoll(alike[0]),
    roll: alike[0],
    ways: alike.length,
  }));
}

export const ROLL_KINDS: readonly RollKind[] = listRollKinds();

/** The turn after a roll, or undefined if the roll ends it. A test holds this to the game's own rules. */
export function continueTurn({ rollCount, points, multiplier }: Turn, [first, second]: Pair): Turn | undefined {
  const isSnakeEyes = first === 1 && second === 1;
  const fails = first === second && !isSnakeEyes;
  if (fails || rollCount + 1 === MAX_ROLLS) return undefined;
  return {
    rollCount: rollCount + 1,
    points: points + first + second,
    multiplier: isSnakeEyes ? 2 * multiplier : multiplier,
  };
}

// Snake eyes add 2 points. Any other roll that scores adds from 3 to 11.
const SNAKE_EYES_POINTS = 2;
const LEAST_POINTS = 3;
const MOST_POINTS = 11;

function listTurns(rollCount: number): Turn[] {
  const turns: Turn[] = [];
  for (const snakeEyes of range(0, rollCount)) {
    const otherRolls = rollCount - snakeEyes;
    for (const points of range(LEAST_POINTS * otherRolls, MOST_POINTS * otherRolls))
      turns.push({ rollCount, points: points + SNAKE_EYES_POINTS * snakeEyes, multiplier: 2 ** snakeEyes });
  }
  return turns;
}

/** Every turn that is still open, the fresh one first. */
export const TURNS: readonly Turn[] = range(0, MAX_ROLLS - 1).flatMap(listTurns);

/** Of these turns, the one most like another: in its doubling above all, then its rolls, then its points. */
export function findNearestTurn(turns: readonly Turn[], wanted: Turn): Turn {
  const gap = (turn: Turn, key: keyof Turn): number => Math.abs(turn[key] - wanted[key]);
  const [nearest = wanted] = turns.toSorted(
    (left, right) =>
      gap(left, 'multiplier') - gap(right, 'multiplier') ||
      gap(left, 'rollCount') - gap(right, 'rollCount') ||
      gap(left, 'points') - gap(right, 'points'),
  );
  return nearest;
}
