/** Turns in order of play, as a row for each round with a cell for each seat. A seat that sat out has an empty one. */
export function byRound<Turn extends { readonly round: number; readonly seat: number }>(
  turns: readonly Turn[],
  cellOf: (turn: Turn) => string,
): string[][] {
  const rounds: string[][] = [];
  for (const turn of turns) {
    const row = rounds[turn.round - 1] ?? [];
    rounds[turn.round - 1] = [...row, ...new Array(turn.seat - row.length).fill(''), cellOf(turn)];
  }
  return rounds;
}

export function finishedTurns<Result>(
  history: readonly (
    | { readonly type: 'turn-ended'; readonly result: Result }
    | { readonly type: 'rolled' | 'chose' | 'game-ended' }
  )[],
): Result[] {
  return history.flatMap((happening) => (happening.type === 'turn-ended' ? [happening.result] : []));
}
