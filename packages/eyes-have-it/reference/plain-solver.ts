type Seat = 0 | 1;

/** Whether a seat holds on these points. Undefined plays perfectly. */
type Habit = ((points: number) => boolean) | undefined;

/** The ways to roll each total without a double. */
const SCORING_WAYS = [0, 0, 0, 2, 2, 4, 4, 6, 4, 4, 2, 2];
const MAX_ROLLS = 5;
/** One more than the most snake eyes in a turn, and one more than its most points. */
const SNAKE_COUNTS = 6;
const POINT_COUNTS = 56;
/** Higher than any score that is reached, so two scores make one key. */
const SCORE_COUNTS = 1024;
const SETTLED = 1e-11;

/**
 * Plain value iteration, sharing no code with the real solver: memoised recursion over each turn, and all scores swept
 * until nothing moves. It is the tests' oracle and the benchmark's baseline. Gives the first seat's chance as a round
 * starts.
 */
export function solvePlainly(target: number, habits: readonly Habit[] = []): (first: number, second: number) => number {
  const starts = Array.from({ length: target }, () => new Array<number>(target).fill(0.5));
  const memoSize = MAX_ROLLS * SNAKE_COUNTS * POINT_COUNTS;
  const memos = [new Float64Array(memoSize), new Float64Array(memoSize)];
  let tie = 0.5;
  let secondTurns = new Map<number, number>();

  function roundStart(first: number, second: number): number {
    if (first < target && second < target) return starts[first]?.[second] as number;
    if (first === second) return tie;
    return first > second ? 1 : 0;
  }

  function turn(seat: Seat, own: number, endOn: (score: number) => number): number {
    const memo = (memos[seat] as Float64Array).fill(-1);
    const lost = 4 * endOn(own) + endOn(0);
    function from(rolls: number, points: number, snakes: number): number {
      if (rolls === MAX_ROLLS) return endOn(own + (points << snakes));
      const key = (rolls * SNAKE_COUNTS + snakes) * POINT_COUNTS + points;
      const known = memo[key] as number;
      if (known >= 0) return known;
      const hold = endOn(own + (points << snakes));
      let roll = lost + from(rolls + 1, points + 2, snakes + 1);
      for (let sum = 3; sum <= 11; sum++) roll += (SCORING_WAYS[sum] as number) * from(rolls + 1, points + sum, snakes);
      roll /= 36;
      // Every value is the first seat's chance, so the second seat wants it low.
      const holdingIsBetter = seat === 0 ? hold > roll : hold < roll;
      const holds = rolls > 0 && (habits[seat]?.(points) ?? holdingIsBetter);
      memo[key] = holds ? hold : roll;
      return memo[key];
    }
    return from(0, 0, 0);
  }

  function secondTurn(first: number, second: number): number {
    // Once the first seat is past the target and ahead, only its lead matters.
    const key = first >= target && first > second ? second - first : first * SCORE_COUNTS + second;
    if (!secondTurns.has(key)) {
      const chance = turn(1, second, (score) => roundStart(first, score));
      secondTurns.set(key, chance);
    }
    return secondTurns.get(key) as number;
  }

  const firstTurn = (first: number, second: number): number => turn(0, first, (score) => secondTurn(score, second));

  let moved = 1;
  while (moved > SETTLED) {
    secondTurns = new Map();
    const lastTie = tie;
    tie = firstTurn(target, target);
    moved = Math.abs(tie - lastTie);
    for (let first = target - 1; first >= 0; first--) {
      const row = starts[first] as number[];
      for (let second = target - 1; second >= 0; second--) {
        const chance = firstTurn(first, second);
        moved = Math.max(moved, Math.abs(chance - (row[second] as number)));
        row[second] = chance;
      }
    }
  }
  return roundStart;
}
