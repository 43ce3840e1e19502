import { type DiceCount, type Roll, toRoll, totalOf } from '@boxcars/dice';
import { checkState, trustState } from './checked-state.js';
import { showValue } from './checks.js';
import type { Flip } from './flips.js';
import { deepFreeze } from './freeze.js';
import { type BoxResult, choosePhase, endBox, type GameState, startMatch } from './match.js';
import { legalMoves, type Move, type Position, setUpRoll } from './position.js';
import { addUp, type FlipRule, type Rules, resolveRules } from './rules.js';
import { checkValues, flipIsPossible, flipSelected, selectTiles, standingTiles } from './tiles.js';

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

/** One thing that happened because of a roll or a move. A turn is one box. */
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

function refuse(code: RefusalCode, message: string): Step {
  return Object.freeze({ ok: false, code, message });
}

function refuseOutOfTurn({ phase, roll }: GameState): Step {
  if (phase === 'over') return refuse('game-over', 'The game is over.');
  if (phase === 'rolling') return refuse('roll-expected', 'The dice must be rolled first.');
  return refuse('choice-expected', roll ? 'Choose the tiles to flip first.' : 'Choose one die or two first.');
}

function describeFlip(flip: Flip): string {
  if (flip.length === 0) return 'No tile is chosen';
  if (flip.length === 1) return `That is only tile ${flip[0]}`;
  return `${flip.slice(0, -1).join(', ')} and ${flip.at(-1)} make ${addUp(flip)}`;
}

const WHAT_IS_ALLOWED = {
  two: 'At most two tiles may be flipped.',
  faces: 'Flip the one tile of the total, or both tiles that the dice show.',
  jackpot: 'Flip exactly one tile: either face, or the total.',
};

function refuseFlip(flip: Flip, roll: Roll, rule: FlipRule = 'any'): Step {
  const wrongSum = refuse('wrong-sum', `${describeFlip(flip)}; you rolled ${totalOf(roll)}.`);
  if (rule === 'any') return wrongSum;
  // Under `jackpot` a tile need not match the total, so the sum is never the fault.
  if (rule !== 'jackpot' && addUp(flip) !== totalOf(roll)) return wrongSum;
  return refuse('flip-not-allowed', WHAT_IS_ALLOWED[rule]);
}

function accept(before: GameState, after: GameState, cause: Happening): Step {
  const state = trustState(after);
  const happened = [cause];
  const newResult = state.results[before.results.length];
  if (newResult) happened.push({ type: 'turn-ended', result: newResult });
  if (state.phase === 'over') happened.push({ type: 'game-ended', winners: state.winners });
  return deepFreeze({ ok: true, state, happened });
}

function applyFlip(state: GameState, values: Flip): Step {
  checkValues(values);
  const { rules, roll } = state;
  if (state.phase !== 'choosing' || !roll) return refuseOutOfTurn(state);
  const standing = standingTiles(state.tiles);
  const missing = values.find((value) => !standing.includes(value));
  if (missing !== undefined) {
    const why = missing > rules.tiles ? `There is no tile ${missing}.` : `Tile ${missing} is already flipped.`;
    return refuse('tile-not-standing', why);
  }
  const flip = values.toSorted((left, right) => left - right);
  const isLegal = legalMoves(state).some((move) => String(move) === String(flip));
  if (!isLegal) return refuseFlip(flip, roll, rules.flips);

  const tiles = flipSelected(selectTiles(state.tiles, flip));
  const chose: Happening = { type: 'chose', seat: state.seat, move: flip };
  const isShut = flip.length === standing.length;
  if (isShut) return accept(state, endBox({ ...state, tiles }, roll), chose);
  const box = setUpRoll(rules, tiles);
  return accept(state, { ...state, ...box, phase: choosePhase(box) }, chose);
}

function applyDiceChoice(state: GameState, move: 'one' | 'two'): Step {
  if (state.phase !== 'choosing' || state.roll) return refuseOutOfTurn(state);
  const dice = move === 'one' ? 1 : 2;
  return accept(state, { ...state, phase: 'rolling', dice }, { type: 'chose', seat: state.seat, move });
}

/** A game before its first roll. */
export function newGame(rules?: Partial<Rules>): GameState {
  return trustState(startMatch(resolveRules(rules)));
}

/** What the game waits for: dice, a seat's choice, or nothing. */
export function whatNext(from: GameState | Position): Need {
  const state = checkState(from);
  const { phase, seat, round, dice, rolls, winners } = state;
  if (phase === 'over') return { type: 'over', winners };
  if (phase === 'choosing' || dice === null) return { type: 'choice', seat, moves: legalMoves(state) };
  return { type: 'roll', seat, round, dice, opensTurn: rolls.length === 0 };
}

/** Gives the game the dice that were rolled. Throws if `faces` is not a roll at all. */
export function applyRoll(from: GameState | Position, faces: Roll): Step {
  const state = checkState(from);
  const roll = toRoll(faces);
  if (state.phase !== 'rolling') return refuseOutOfTurn(state);
  if (roll.length !== state.dice)
    return refuse('wrong-dice-count', `This roll takes ${state.dice === 1 ? 'one die' : 'two dice'}.`);
  const rolled: GameState = { ...state, phase: 'choosing', roll, rolls: [...state.rolls, roll] };
  const next = flipIsPossible(state.tiles, roll, state.rules.flips) ? rolled : endBox(rolled, roll);
  return accept(state, next, { type: 'rolled', seat: state.seat, roll });
}

/** Flips tiles, given in any order, or chooses the number of dice. Throws if a tile is named twice or cannot exist. */
export function applyMove(from: GameState | Position, move: Move): Step {
  const state = checkState(from);
  if (move === 'one' || move === 'two') return applyDiceChoice(state, move);
  if (Array.isArray(move)) return applyFlip(state, move);
  return refuse('unknown-move', `A move is an array of tiles, one or two, not ${showValue(move)}.`);
}
