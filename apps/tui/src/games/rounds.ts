interface PlayedTurn {
  readonly round: number;
  readonly seat: number;
}

/** Lays turns out as a row for each round, with a cell for each seat. A seat that did not play gets an empty cell. */
export function arrangeByRound<Turn extends PlayedTurn>(
  turns: readonly Turn[],
  makeCell: (turn: Turn) => string,
): string[][] {
  const rounds: string[][] = [];
  for (const turn of turns) {
    const row = rounds[turn.round - 1] ?? [];
    while (row.length < turn.seat) row.push('');
    row.push(makeCell(turn));
    rounds[turn.round - 1] = row;
  }
  return rounds;
}

/** What can happen in either game. */
type Happening<Result> =
  { readonly type: 'turn-ended'; readonly result: Result } | { readonly type: 'rolled' | 'chose' | 'game-ended' };

export function listFinishedTurns<Result>(history: readonly Happening<Result>[]): Result[] {
  const results: Result[] = [];
  for (const happening of history) {
    if (happening.type === 'turn-ended') results.push(happening.result);
  }
  return results;
}
