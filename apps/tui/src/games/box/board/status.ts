import { type BoxResult, needsFaces } from '@boxcars/shut-the-box';
import { namesOf, peopleIn } from '../../../core/settings/setup.js';
import { does, listOf, midSentence, possessive } from '../../../text/phrases.js';
import { joined, type Rich, toned } from '../../../text/rich.js';
import { type BoxState, isMatch, moveFrom } from '../state.js';
import { boxOutcome, nameAt, oneDieNews, rollName, roundName, toBeatText, words } from '../words.js';
import { selectionText } from './cursor.js';
import { type BoxScene, finishedBox, justFlipped } from './view.js';

function outcome(result: BoxResult, state: BoxState, names: readonly string[]): Rich {
  return toned(result.standing.length === 0 ? 'good' : 'strong', boxOutcome(result, state, names));
}

/** The box that just ended and, if it was the computer's, the one before it, which a skip may have hidden. */
function recap({ state, setup }: BoxScene, finished: BoxResult): Rich[] {
  const names = namesOf(setup);
  const earlier = setup.players[finished.seat]?.computer ? state.results.at(-2) : undefined;
  if (!earlier) return [outcome(finished, state, names)];
  return [earlier, finished].map(({ seat, roll, score }) =>
    score === 0
      ? toned('good', `${names[seat]} shut the box!`)
      : `${names[seat]} could not ${needsFaces(state.rules.flips) ? 'use' : 'make'} ${rollName(roll, state.rules)} and scored ${score}.`,
  );
}

function handover({ state, setup, wantsFaces }: BoxScene): Rich[] {
  const names = namesOf(setup);
  const name = nameAt(names, state.seat);
  const isPassed =
    state.results.length > 0 && !wantsFaces && peopleIn(setup).length > 1 && !setup.players[state.seat]?.computer;
  const next =
    names.length === 1
      ? `Box ${roundName(state)}.`
      : isPassed
        ? `Pass the keyboard to ${midSentence(name)}.`
        : `${possessive(name)} box.`;
  return [toned('accent', next), toBeatText(state, names) ?? []].flat();
}

/** What comes between a flip and the next roll. */
function beforeRoll(scene: BoxScene, name: string): Rich {
  const { state, intent, wantsFaces } = scene;
  const news = oneDieNews(scene);
  if (news) return toned('accent', news);
  if (intent) return `${does(name, 'take')} ${words.moveName(intent)}.`;
  if (state.dice === null) return 'One die or two?';
  return wantsFaces ? `${possessive(name)} roll, with ${state.dice === 1 ? 'one die' : 'two dice'}.` : 'Rolling…';
}

function sentences(scene: BoxScene): Rich[] {
  const { state, setup, cursor, intent, incoming, wantsFaces, wording = {} } = scene;
  const names = namesOf(setup);
  const name = nameAt(names, state.seat);
  const finished = finishedBox(scene);
  if (finished && state.phase === 'over') {
    return [...recap(scene, finished), ...(isMatch(state.rules) ? [toned('accent', words.result(state, names))] : [])];
  }
  if (finished) return [...recap(scene, finished), ...handover(scene)];
  if (state.rolls.length === 0) {
    if (incoming && !wantsFaces) return [`${does(name, 'roll')}…`];
    return isMatch(state.rules)
      ? handover(scene)
      : [
          `Flip every tile to shut the box.${wantsFaces ? '' : state.dice === null ? ' One die or two?' : ' Roll to begin.'}`,
        ];
  }
  if (!state.roll) {
    const flipped = justFlipped(scene);
    return [...(flipped.length > 0 ? [`${name} flipped ${listOf(flipped)}.`] : []), beforeRoll(scene, name)];
  }
  const choice = intent && moveFrom(intent);
  const isFirstSingle =
    state.roll.length === 1 && state.rolls.at(-2)?.length === 2 && state.rules.oneDie !== 'optional';
  const rolled = toned(
    'strong',
    `${name} rolled ${rollName(state.roll, state.rules, wording)}${isFirstSingle ? ' on one die' : ''}.`,
  );
  if (!cursor) return [rolled, typeof choice === 'object' ? `Flipping ${listOf(choice)}.` : ''];
  return [
    rolled,
    selectionText(state, state.roll, cursor, wording),
    ...(isFirstSingle && cursor.selected.length === 0 ? [toned('accent', 'One die from here on.')] : []),
  ];
}

export const status = (scene: BoxScene): Rich => joined(sentences(scene), ' ');
