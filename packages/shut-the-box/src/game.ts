import { type DiceCount, type Roll, toRoll, totalOf } from '@boxcars/dice';
import { checkedState } from './checked-state.js';
import { show } from './checks.js';
import type { Flip } from './flips.js';
import { freeze } from './freeze.js';
import { type BoxResult, type GameState, opening, withBoxEnded } from './match.js';
import { beforeRoll, legalMoves, type Move, type Position } from './position.js';
import { type Rules, resolveRules, sumOf } from './rules.js';
import { checkValues, flipIsPossible, flipSelected, selectTiles, standingTiles, sumsAreEqual } from './tiles.js';

/** What a game waits for. */
export type Need =
  | {
      readonly type: 'roll';
      readonly seat: number;
      readonly round: number;
      readonly dice: DiceCount;
      readonly opensTurn: boolean;
    }
  | { readonly type: 'choice'; readonly seat: number; readonly moves: readonly Move[] }
  | { readonly type: 'over'; readonly winners: readonly number[] };

/** One thing that a roll or a move brought about. A turn is one box. */
export type Happening =
  | { readonly type: 'rolled'; readonly seat: number; readonly roll: Roll }
  | { readonly type: 'chose'; readonly seat: number; readonly move: Move }
  | { readonly type: 'turn-ended'; readonly result: BoxResult }
  | { readonly type: 'game-ended'; readonly winners: readonly number[] };

/** Why a roll or a move was refused. Stable across releases. */
export type RefusalCode =
  | 'game-over'
  | 'roll-expected'
  | 'choice-expected'
  | 'wrong-dice-count'
  | 'unknown-move'
  | 'tile-not-standing'
  | 'wrong-sum'
  | 'flip-not-allowed';

/** The next state and what happened, or a refusal. */
export type Step =
  | { readonly ok: true; readonly state: GameState; readonly happened: readonly Happening[] }
  | { readonly ok: false; readonly code: RefusalCode; readonly message: string };

const refuse = (code: RefusalCode, message: string): Step => Object.freeze({ ok: false, code, message });

function outOfTurn({ phase, roll }: GameState): Step {
  if (phase === 'over') return refuse('game-over', 'The game is over.');
  if (phase === 'rolling') return refuse('roll-expected', 'The dice must be rolled first.');
  return refuse('choice-expected', roll ? 'Choose the tiles to flip first.' : 'Choose one die or two first.');
}

function accept(before: GameState, state: GameState, first: Happening): Step {
  const happened = [first];
  const result = state.results[before.results.length];
  if (result) happened.push({ type: 'turn-ended', result });
  if (state.phase === 'over') happened.push({ type: 'game-ended', winners: state.winners });
  return freeze({ ok: true, state, happened });
}

function wrongSum(flip: Flip, roll: Roll): Step {
  const rolled = `you rolled ${totalOf(roll)}`;
  if (flip.length < 2)
    return refuse(
      'wrong-sum',
      `${flip.length === 0 ? 'No tile is chosen' : `That is only tile ${flip[0]}`}; ${rolled}.`,
    );
  return refuse('wrong-sum', `${flip.slice(0, -1).join(', ')} and ${flip.at(-1)} make ${sumOf(flip)}; ${rolled}.`);
}

const NOT_ALLOWED = {
  two: 'At most two tiles may be flipped.',
  faces: 'Flip the one tile of the total, or both tiles that the dice show.',
  jackpot: 'Flip exactly one tile: either face, or the total.',
};

function applyFlip(state: GameState, roll: Roll, values: Flip): Step {
  const standing = standingTiles(state.tiles);
  const missing = values.find((value) => !standing.includes(value));
  if (missing !== undefined) {
    const why = missing > state.rules.tiles ? `There is no tile ${missing}.` : `Tile ${missing} is already flipped.`;
    return refuse('tile-not-standing', why);
  }
  const flip = values.toSorted((left, right) => left - right);
  const selected = selectTiles(state.tiles, flip);
  const { flips = 'any' } = state.rules;
  if (!legalMoves(state).some((move) => String(move) === String(flip))) {
    const isWrongSum = flips === 'any' || (flips !== 'jackpot' && !sumsAreEqual(selected, roll));
    return isWrongSum ? wrongSum(flip, roll) : refuse('flip-not-allowed', NOT_ALLOWED[flips]);
  }
  const tiles = flipSelected(selected);
  const chose: Happening = { type: 'chose', seat: state.seat, move: flip };
  if (flip.length === standing.length) return accept(state, withBoxEnded({ ...state, tiles }, roll), chose);
  const box = beforeRoll(state.rules, tiles);
  return accept(state, { ...state, ...box, phase: box.dice === null ? 'choosing' : 'rolling' }, chose);
}

/** A game before its first roll. */
export function newGame(rules?: Partial<Rules>): GameState {
  return freeze(opening(resolveRules(rules)));
}

/** What the game waits for: dice, a seat's choice, or nothing. */
export function whatNext(from: GameState | Position): Need {
  const state = checkedState(from);
  const { phase, seat, round, dice, rolls, winners } = state;
  if (phase === 'over') return { type: 'over', winners };
  if (phase === 'choosing' || dice === null) return { type: 'choice', seat, moves: legalMoves(state) };
  return { type: 'roll', seat, round, dice, opensTurn: rolls.length === 0 };
}

/** Lands the dice. Throws if `faces` is not a roll at all. */
export function applyRoll(from: GameState | Position, faces: Roll): Step {
  const state = checkedState(from);
  const roll = toRoll(faces);
  if (state.phase !== 'rolling') return outOfTurn(state);
  if (roll.length !== state.dice)
    return refuse('wrong-dice-count', `This roll takes ${state.dice === 1 ? 'one die' : 'two dice'}.`);
  const rolled: GameState = { ...state, phase: 'choosing', roll, rolls: [...state.rolls, roll] };
  const next = flipIsPossible(state.tiles, roll, state.rules.flips) ? rolled : withBoxEnded(rolled, roll);
  return accept(state, next, { type: 'rolled', seat: state.seat, roll });
}

/** Flips tiles, given in any order, or chooses the number of dice. Throws if a tile is named twice or cannot exist. */
export function applyMove(from: GameState | Position, move: Move): Step {
  const state = checkedState(from);
  const isDiceChoice = move === 'one' || move === 'two';
  if (!isDiceChoice && !Array.isArray(move))
    return refuse('unknown-move', `A move is an array of tiles, one or two, not ${show(move)}.`);
  if (!isDiceChoice) checkValues(move);
  if (state.phase !== 'choosing') return outOfTurn(state);
  if (state.roll) return isDiceChoice ? outOfTurn(state) : applyFlip(state, state.roll, move);
  if (!isDiceChoice) return outOfTurn(state);
  return accept(
    state,
    { ...state, phase: 'rolling', dice: move === 'one' ? 1 : 2 },
    { type: 'chose', seat: state.seat, move },
  );
}
