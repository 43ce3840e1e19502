import { type Position, resolveRules, type Scores, type Seat, stakeOf, type Turn } from '@boxcars/eyes-have-it';
import { type Field, numberField, ruleField } from '../../../core/settings/field.js';
import { eyesHaveIt } from '../game.js';
import type { Place } from '../place.js';
import type { BuiltIn } from '../solutions.js';
import { nearestTurn, TURNS } from './turns.js';

// On the last turn the first seat is past the target, by up to this much.
const MOST_PAST_TARGET = 150;
const OPPONENTS = ['classic', 'perfect', 'lesson'];

/** A place with a choice or a fresh turn, whose scores are brought down if they would have ended the game. */
function edited({ own, opponent, position: before }: Place, changes: Partial<Position>): Place {
  const position = { ...before, ...changes };
  const { rules, scores, seat } = position;
  const under = (score: number): number => Math.min(score, rules.target - 1);
  const isTieBreak =
    scores[0] >= rules.target &&
    scores[1] >= rules.target &&
    (seat === 1 ? scores[0] >= scores[1] : scores[0] === scores[1]);
  const kept: Scores = isTieBreak ? scores : [seat === 1 ? scores[0] : under(scores[0]), under(scores[1])];
  return { own, opponent, position: { ...position, scores: kept } };
}

function scoreField(place: Place, label: string, seat: Seat): Field<Place> {
  const { rules, scores, seat: mover } = place.position;
  const most = rules.target + (seat < mover ? MOST_PAST_TARGET : -1);
  return numberField(label, scores[seat], [0, most], 'The points banked before this turn.', (score) =>
    edited(place, { scores: seat === 0 ? [score, scores[1]] : [scores[0], score] }),
  );
}

/** Sets one thing about the turn, and keeps the rest as near as a real turn can be. */
function turnField(
  place: Place,
  label: string,
  explain: string,
  of: (turn: Turn) => number,
  among: readonly Turn[] = TURNS,
): Field<Place> {
  const { turn } = place.position;
  return {
    label,
    explain,
    value: of(turn),
    values: [...new Set(among.map(of))].sort((left, right) => left - right),
    with: (value) =>
      edited(place, {
        turn: nearestTurn(
          among.filter((each) => of(each) === value),
          turn,
        ),
      }),
  };
}

export function positionFields(place: Place): Field<Place>[] {
  const { own, position } = place;
  const doubledAlike = TURNS.filter(({ multiplier }) => multiplier === position.turn.multiplier);
  return [
    scoreField(place, 'You', own),
    scoreField(place, 'They', own === 0 ? 1 : 0),
    turnField(place, 'Stake', 'What holding now would bank.', stakeOf, doubledAlike),
    turnField(place, 'Rolls made', 'The fifth roll banks by itself.', ({ rollCount }) => rollCount),
    turnField(place, 'Multiplier', 'Each snake eyes doubles the turn.', ({ multiplier }) => multiplier),
  ];
}

export function ruleFields(place: Place): Field<Place>[] {
  const { own, opponent, position } = place;
  return [
    ...eyesHaveIt.houseRules.map((rule) =>
      ruleField(rule, { ...position.rules }, (target) =>
        edited(place, { rules: resolveRules({ target: Number(target) }) }),
      ),
    ),
    numberField('Seat', own + 1, [1, 2], 'Yours. The second seat always gets the last turn.', (number) => {
      const seat = (number - 1) as Seat;
      const scores: Scores = seat === own ? position.scores : [position.scores[1], position.scores[0]];
      return edited({ ...place, own: seat }, { seat, scores });
    }),
    {
      label: 'Opponent',
      value: opponent,
      values: [...new Set([...OPPONENTS, opponent])],
      explain: 'How the other seat plays. You are taken to play perfectly.',
      with: (name) => ({ ...place, opponent: name as BuiltIn }),
    },
  ];
}
