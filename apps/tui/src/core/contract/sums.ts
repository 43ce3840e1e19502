/** What a game offers a child who does its adding. All of it is in words that a six-year-old knows. */
export interface Sums<State = unknown, Happening = unknown> {
  /** Why a move was refused with this code. Undefined where the refusal's own message will do. */
  explainRefusal(state: State, move: string, code: string): string | undefined;
  /** For an answer that is the right total of the dice, but is no move. Undefined for any other. */
  agreeWithTotal(state: State, answer: number): string | undefined;
  /** One move that works, at a choice. It need not be the best. */
  showOneWay(state: State): string;
  /** How many sums a seat has got right, in all that has happened. */
  countRight(history: readonly Happening[], seat: number): number;
}
