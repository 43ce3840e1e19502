/** Turns in order of play, as a row for each round. */
export function byRound<Turn extends { readonly round: number }>(turns: readonly Turn[]): Turn[][] {
  const rounds: Turn[][] = [];
  for (const turn of turns) rounds[turn.round - 1] = [...(rounds[turn.round - 1] ?? []), turn];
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
