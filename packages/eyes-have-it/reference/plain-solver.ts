type Seat = 0 | 1;

/** Whether a seat holds on these points. Undefined plays perfectly. */
type Habit = ((points: number) => boolean) | undefined;

const SCORING_WAYS = [0, 0, 0, 2, 2, 4, 4, 6, 4, 4, 2, 2];

/**
 * Plain value iteration, sharing no code with the real solver: memoised recursion over each turn, and all scores swept
 * until nothing moves. It is the tests' oracle and the benchmark's baseline. Gives the first seat's chance as a round
 * starts.
 */
export function solvePlainly(target: number, habits: readonly Habit[] = []): (first: number, second: number) => number {
  const starts = Array.from({ length: target }, () => new Array<number>(target).fill(0.5));
  const memos = [new Float64Array(5 * 6 * 56), new Float64Array(5 * 6 * 56)];
  let tie = 0.5;
  let secondTurns = new Map<number, number>();

  function roundStart(first: number, second: number): number {
    if (first < target && second < target) return starts[first]?.[second] as number;
    return first === second ? tie : Number(first > second);
  }

  function turn(seat: Seat, own: number, endOn: (score: number) => number): number {
    const memo = (memos[seat] as Float64Array).fill(-1);
    const lost = 4 * endOn(own) + endOn(0);
    function from(rolls: number, points: number, snakes: number): number {
      if (rolls === 5) return endOn(own + (points << snakes));
      const key = (rolls * 6 + snakes) * 56 + points;
      const known = memo[key] as number;
      if (known >= 0) return known;
      const hold = endOn(own + (points << snakes));
      let roll = lost + from(rolls + 1, points + 2, snakes + 1);
      for (let sum = 3; sum <= 11; sum++) roll += (SCORING_WAYS[sum] as number) * from(rolls + 1, points + sum, snakes);
      roll /= 36;
      const holds = rolls > 0 && (habits[seat]?.(points) ?? (seat === 0 ? hold > roll : hold < roll));
      memo[key] = holds ? hold : roll;
      return memo[key];
    }
    return from(0, 0, 0);
  }

  function secondTurn(first: number, second: number): number {
    // Once the first seat is past the target and ahead, only its lead matters.
    const key = first >= target && first > second ? second - first : first * 1024 + second;
    if (!secondTurns.has(key))
      secondTurns.set(
        key,
        turn(1, second, (score) => roundStart(first, score)),
      );
    return secondTurns.get(key) as number;
  }

  const firstTurn = (first: number, second: number): number => turn(0, first, (score) => secondTurn(score, second));

  for (let moved = 1; moved > 1e-11; ) {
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
