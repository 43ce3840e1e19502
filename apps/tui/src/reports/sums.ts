// What is said to a child who does the adding.
import type { Game, GameEvent, Refusal, Wording } from '../core/contract/game.js';
import { historyOf, type Match, stateOf } from '../core/records/match.js';
import { isChildsGame, peopleIn } from '../core/settings/setup.js';
import { counted, YOU } from '../text/phrases.js';

/** Why an event was refused. The game's own message would give the sum away to a player who is adding. */
export function explainRefusal(
  game: Game,
  state: unknown,
  event: GameEvent,
  refusal: Refusal,
  { hidesSums }: Wording,
): string {
  if (!hidesSums || typeof event !== 'string') return refusal.message;
  return game.sums?.explainRefusal(state, event, refusal.code) ?? refusal.message;
}

/** The hint in a child's game. Undefined in any other. */
export function showOneWay(match: Match): string | undefined {
  return isChildsGame(match.record) ? match.game.sums?.showOneWay(stateOf(match)) : undefined;
}

/** How many sums each person got right, which is what a child's game ends on. Undefined for any other game. */
export function describeSums(match: Match): string | undefined {
  const { game, record } = match;
  if (!game.sums || !isChildsGame(record)) return undefined;
  const history = historyOf(match);
  const isAlone = peopleIn(record).length === 1;
  const sentences: string[] = [];
  for (const [seat, { name, computer }] of record.players.entries()) {
    const count = game.sums.countRight(history, seat);
    // Someone whose turn never came had no sums to do.
    if (!computer && count > 0) sentences.push(`${isAlone ? YOU : name} got ${counted(count, 'sum')} right!`);
  }
  return sentences.join(' ');
}
