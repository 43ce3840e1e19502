import { PairOfDice } from '@boxcars/dice';
import { checkDice, knownOptions } from './checks.js';
import { applyMove, applyRoll, newGame, whatNext } from './game.js';
import type { Happening } from './machine.js';
import type { GameState } from './progress.js';
import type { Rules } from './rules.js';
import type { Move } from './scoring.js';

/** Chooses for one seat, at once or later. Every `Strategy` is one. */
export type Player = (state: GameState) => Move | Promise<Move>;

/** What `playGame` takes. */
export interface PlayOptions {
  /** First seat, second seat. */
  readonly players: readonly [Player, Player];
  /** Random by default. A seeded pair that is used again gives each later game dice of its own. */
  readonly dice?: PairOfDice;
  readonly rules?: Partial<Rules>;
  /** Told of everything that happens, with the state that it led to. Play waits for a promise that it returns. */
  readonly onHappening?: (happening: Happening, state: GameState) => void;
}

/** Plays a whole game and gives its last state. Rejects if a player makes an illegal move, with the refusal as `cause`. */
export async function playGame(options: PlayOptions): Promise<GameState> {
  knownOptions(options, ['players', 'dice', 'rules', 'onHappening']);
  const { players, dice = new PairOfDice(), rules, onHappening } = options;
  checkDice(dice);
  if (!Array.isArray(players) || players.length !== 2 || players.some((player) => typeof player !== 'function')) {
    throw new TypeError('The players are two functions, such as [classic, holdAt(25)].');
  }
  let state = newGame(rules);
  dice.startGame?.();
  for (let need = whatNext(state); need.type !== 'over'; need = whatNext(state)) {
    if (need.type === 'roll' && need.opensTurn) dice.startTurn(need.round, need.seat);
    const step =
      need.type === 'roll' ? applyRoll(state, dice.roll()) : applyMove(state, await players[need.seat](state));
    if (!step.ok) throw new Error(`Seat ${need.seat} made an illegal move. ${step.message}`, { cause: step });
    state = step.state;
    for (const happening of step.happened) await onHappening?.(happening, state);
  }
  return state;
}
