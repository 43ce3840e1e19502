import { MAX_ROLLS, stakeOf, type TurnResult } from '@boxcars/eyes-have-it';
import { namesOf } from '../../../core/settings/setup.js';
import { does, possessive } from '../../../text/phrases.js';
import { joined, type Rich, toned } from '../../../text/rich.js';
import { pointsNeeded } from '../state.js';
import { turnOutcome, turnWarning, words } from '../words.js';
import type { EyesScene } from './view.js';

function outcome(result: TurnResult, names: readonly string[]): Rich {
  const told = turnOutcome(result, names[result.seat] ?? '');
  if (result.ending === 'box-cars') return toned('bad', `Box cars! ${told}`);
  return result.ending === 'double' ? `Double ${result.rolls.at(-1)?.[0]}s! ${told}` : told;
}

/** The turn that just ended and, if it was the computer's, the one before it, which a skip may have hidden. */
function recap({ state, setup }: EyesScene): Rich[] {
  const wasComputer = setup.players[state.results.at(-1)?.seat ?? 1]?.computer !== undefined;
  return state.results.slice(wasComputer ? -2 : -1).map((result) => outcome(result, namesOf(setup)));
}

function sentences(scene: EyesScene): Rich[] {
  const { state, setup, incoming, intent, cursor, wantsFaces } = scene;
  const names = namesOf(setup);
  const name = names[state.seat] ?? '';
  if (state.phase === 'over') return [...recap(scene), toned('accent', words.result(state, names))];
  const warning = turnWarning(state, name);
  const isLastTurn = pointsNeeded(state) !== undefined;
  const warned = warning && (isLastTurn || state.rolls.length === 0) ? [toned('accent', warning)] : [];
  if (state.rolls.length === 0 && (!incoming || wantsFaces)) {
    const opening = state.results.length === 0 ? [`First to ${state.rules.target}.`] : recap(scene);
    return [...opening, ...warned, ...(isLastTurn ? [] : [toned('strong', `${possessive(name)} turn.`)])];
  }
  if (state.phase === 'rolling')
    return [wantsFaces ? `${possessive(name)} roll.` : `${does(name, 'roll')}…`, ...warned];
  const rolled = toned('strong', `${name} rolled ${state.rolls.at(-1)?.join('-')}.`);
  if (cursor === undefined)
    return [
      rolled,
      intent === 'hold' ? `Holding ${stakeOf(state.turn)}.` : intent ? 'Rolling again.' : 'Thinking…',
      ...warned,
    ];
  return [rolled, `Roll ${state.rolls.length + 1} of ${MAX_ROLLS}, or hold?`, ...warned];
}

export const status = (scene: EyesScene): Rich => joined(sentences(scene), ' ');
