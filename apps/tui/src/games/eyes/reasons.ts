import { rollDistribution } from '@boxcars/dice';
import { type Move, type Position, stakeOf } from '@boxcars/eyes-have-it';
import type { Reason, Theme } from '../../core/contract/coach.js';
import { sumOf } from '../../core/lists.js';
import { points } from '../../text/phrases.js';
import { otherScore, ownScore, pointsNeeded } from './state.js';

export const THEMES = [
  { name: 'keep-rolling', label: 'Rolling on', mistake: 'Holding too soon', givesAnswerAway: true },
  { name: 'hold-to-win', label: 'Holding to win', mistake: 'Misjudging the finish', cutsBothWays: true },
  { name: 'doubled-stake', label: 'A doubled stake', mistake: 'Misplaying snake eyes', cutsBothWays: true },
  { name: 'box-cars', label: 'A big score and box cars', mistake: 'Misjudging box cars', cutsBothWays: true },
  { name: 'last-turn', label: 'The last turn', mistake: 'Misplaying a last turn', cutsBothWays: true },
] as const satisfies readonly Theme[];

const because = (theme: (typeof THEMES)[number]['name'], reason: string): Reason => ({ theme, reason });

const ROLLS = rollDistribution().outcomes;

/** The stake after each of the 31 rolls that score. */
const stakesNext = ({ turn: { points, multiplier } }: Position): number[] =>
  ROLLS.flatMap(({ value: [first, second] }) => {
    if (first !== second) return (points + first + second) * multiplier;
    return first === 1 ? (points + 2) * 2 * multiplier : [];
  });

const waysToReach = (position: Position, stake: number): number =>
  stakesNext(position).filter((next) => next >= stake).length;

function lastTurnReason(position: Position, needed: number, best: Move): string {
  const stake = stakeOf(position.turn);
  if (stake >= needed) return `You need ${needed} and have ${stake}: holding wins the game.`;
  if (stake < needed - 1) return `You need ${needed} and have ${stake}, so holding loses. Only another roll can win.`;
  return best === 'roll'
    ? 'Holding only ties, while 31 rolls in 36 win the game now.'
    : 'Holding ties and forces another round.';
}

/** Far from the finish: what one more roll is worth in points, and why that does or does not decide. */
function balanceReason(position: Position, best: Move): Reason {
  const { turn, rules } = position;
  const [own, other, stake] = [ownScore(position), otherScore(position), stakeOf(turn)];
  const [gain = 0, loss = 0] = [sumOf(stakesNext(position), (next) => next - stake), 5 * stake + own].map(
    (total) => Math.round(total / 3.6) / 10,
  );
  const isBig = own >= rules.target / 2;
  const theme = turn.multiplier > 1 ? 'doubled-stake' : isBig || best === 'hold' ? 'box-cars' : 'keep-rolling';
  const opening =
    turn.multiplier > 1
      ? `The next roll counts ${turn.multiplier === 2 ? 'double' : `${turn.multiplier} times`} too. On average it`
      : 'On average another roll';
  const balance = `${opening} gains ${points(gain, 1)} and loses ${points(loss, 1)}`;
  const lead = own + stake - other;
  if (best === 'roll') {
    const risk = own > 0 ? `5 in 36 fail, and only 6-6 takes your ${own}` : 'only 5 in 36 fail';
    const race = `they are ${rules.target - other} from the target, and holding leaves you ${rules.target - own - stake} to find`;
    return because(theme, gain >= loss ? `${balance}: ${risk}.` : `${balance}. But it is a race: ${race}.`);
  }
  const exposed = own > 0 ? `6-6 would wipe out your ${own} too` : `5 rolls in 36 lose all ${stake}`;
  const safety = lead > 0 ? `A safe lead of ${lead}` : `A safe ${own + stake}`;
  return because(
    theme,
    gain <= loss ? `${balance}, since ${exposed}.` : `${balance}, but ${exposed}. ${safety} is worth more.`,
  );
}

export function reasonFor(position: Position, best: Move): Reason {
  const { turn, seat, rules } = position;
  const needed = pointsNeeded(position);
  if (needed !== undefined) return because('last-turn', lastTurnReason(position, needed, best));
  const held = ownScore(position) + stakeOf(turn);
  const toPass = held - otherScore(position) + 1;
  if (held >= rules.target && seat === 1) return because('hold-to-win', `Holding makes ${held} and wins the game.`);
  if (held >= rules.target)
    return because(
      'last-turn',
      best === 'hold'
        ? `Holding makes ${held} and leaves them one turn to find ${toPass}.`
        : `Holding makes ${held}, but they get a last turn and need only ${toPass}. Raise the bar.`,
    );
  // Snake eyes alone do not make the finish near.
  const ways = waysToReach(position, rules.target - ownScore(position));
  if (best === 'roll' && ways > 1)
    return because(
      'hold-to-win',
      `Holding makes only ${held}, and hands them the dice at ${otherScore(position)}. ${ways} rolls in 36 reach ${rules.target} now.`,
    );
  return balanceReason(position, best);
}
