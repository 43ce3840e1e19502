import { type Position, resolveRules, type Scores, type Seat, stakeOf, type Turn } from '@boxcars/eyes-have-it';
import { type Field, numberField, ruleField } from '../../../core/contract/field.js';
import { eyesHaveIt } from '../game.js';
import type { Scenario } from '../scenario.js';
import type { BuiltIn } from '../solutions.js';
import { nearestTurn, TURNS } from './turns.js';

// On the last turn the first seat is past the target, by up to this much.
const MOST_PAST_TARGET = 150;
const OPPONENTS = ['classic', 'perfect', 'lesson'];

/** A scenario with a choice or a fresh turn, whose scores are brought down if they would have ended the game. */
function edited({ own, opponent, position: before }: Scenario, changes: Partial<Position>): Scenario {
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

function scoreField(scenario: Scenario, label: string, seat: Seat): Field<Scenario> {
  const { rules, scores, seat: mover } = scenario.position;
  const most = rules.target + (seat < mover ? MOST_PAST_TARGET : -1);
  return numberField(label, scores[seat], [0, most], 'The points banked before this turn.', (score) =>
    edited(scenario, { scores: seat === 0 ? [score, scores[1]] : [scores[0], score] }),
  );
}

/** Sets one thing about the turn, and keeps the rest as near as a real turn can be. */
function turnField(
  scenario: Scenario,
  label: string,
  explain: string,
  of: (turn: Turn) => number,
  among: readonly Turn[] = TURNS,
): Field<Scenario> {
  const { turn } = scenario.position;
  return {
    label,
    explain,
    value: of(turn),
    values: [...new Set(among.map(of))].sort((left, right) => left - right),
    with: (value) =>
      edited(scenario, {
        turn: nearestTurn(
          among.filter((each) => of(each) === value),
          turn,
        ),
      }),
  };
}

export function positionFields(scenario: Scenario): Field<Scenario>[] {
  const { own, position } = scenario;
  const doubledAlike = TURNS.filter(({ multiplier }) => multiplier === position.turn.multiplier);
  return [
    scoreField(scenario, 'You', own),
    scoreField(scenario, 'They', own === 0 ? 1 : 0),
    turnField(scenario, 'Stake', 'What holding now would bank.', stakeOf, doubledAlike),
    turnField(scenario, 'Rolls made', 'The fifth roll banks by itself.', ({ rollCount }) => rollCount),
    turnField(scenario, 'Multiplier', 'Each snake eyes doubles the turn.', ({ multiplier }) => multiplier),
  ];
}

export function ruleFields(scenario: Scenario): Field<Scenario>[] {
  const { own, opponent, position } = scenario;
  return [
    ...eyesHaveIt.houseRules.map((rule) =>
      ruleField(rule, { ...position.rules }, (target) =>
        edited(scenario, { rules: resolveRules({ target: Number(target) }) }),
      ),
    ),
    numberField('Seat', own + 1, [1, 2], 'Yours. The second seat always gets the last turn.', (number) => {
      const seat = (number - 1) as Seat;
      const scores: Scores = seat === own ? position.scores : [position.scores[1], position.scores[0]];
      return edited({ ...scenario, own: seat }, { seat, scores });
    }),
    {
      label: 'Opponent',
      value: opponent,
      values: [...new Set([...OPPONENTS, opponent])],
      explain: 'How the other seat plays. You are taken to play perfectly.',
      with: (name) => ({ ...scenario, opponent: name as BuiltIn }),
    },
  ];
}
