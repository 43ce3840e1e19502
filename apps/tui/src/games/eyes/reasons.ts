import type { Move, Position } from '@boxcars/eyes-have-it';
import { stakeOf } from '@boxcars/eyes-have-it';
import type { Reason, Theme } from '../../core/contract/coach.js';
import { otherScore, ownScore, pointsNeeded } from './state.js';

export const THEMES = [
  { name: 'keep-rolling', label: 'Rolling on' },
  { name: 'hold-to-win', label: 'Holding to win' },
  { name: 'doubled-stake', label: 'A doubled stake', cutsBothWays: true },
  { name: 'box-cars', label: 'Guarding against box cars' },
  { name: 'last-turn', label: 'The last turn', cutsBothWays: true },
] as const satisfies readonly Theme[];

const because = (theme: (typeof THEMES)[number]['name'], reason: string): Reason => ({ theme, reason });

function lastTurnReason(needed: number, stake: number, best: Move): Reason {
  if (stake >= needed) return because('hold-to-win', `You need ${needed} and have ${stake}: holding wins the game.`);
  if (stake < needed - 1)
    return because('last-turn', `You need ${needed} and have ${stake}, so holding loses. Only another roll can win.`);
  return because(
    'last-turn',
    best === 'roll'
      ? 'Holding only ties, while 31 rolls in 36 win the game now.'
      : 'Holding ties and forces another round.',
  );
}

export function reasonFor(position: Position, best: Move): Reason {
  const { turn, seat, rules } = position;
  const [stake, needed] = [stakeOf(turn), pointsNeeded(position)];
  if (needed !== undefined) return lastTurnReason(needed, stake, best);
  const own = ownScore(position);
  const lead = own + stake - otherScore(position);
  if (own + stake >= rules.target) {
    if (seat === 1) return because('hold-to-win', `Holding makes ${own + stake} and wins the game.`);
    return because(
      'last-turn',
      best === 'hold'
        ? `Holding makes ${own + stake} and leaves them one turn to find ${lead + 1}.`
        : `Holding makes ${own + stake}, but they get a last turn and need only ${lead + 1}. Raise the bar.`,
    );
  }
  // Of the 31 rolls that score, 30 add 7 on average, and snake eyes add 2 and double the lot.
  const gain = Math.round(((210 + turn.points + 4) * turn.multiplier) / 31);
  const standing =
    lead === 0 ? 'Holding draws level.' : `Holding ${lead > 0 ? 'leads' : 'trails'} by ${Math.abs(lead)}.`;
  const risk = `Rolling risks ${stake}${own > 0 ? `, and on 6-6 your ${own} too,` : ''}`;
  if (turn.multiplier > 1)
    return because(
      'doubled-stake',
      best === 'roll'
        ? `The next roll counts ${turn.multiplier === 2 ? 'double' : `${turn.multiplier} times`} too. ${risk} to gain about ${gain}; only 5 in 36 fail.`
        : `Snake eyes have made a stake worth keeping. ${risk} to gain only about ${gain}. ${standing}`,
    );
  if (best === 'hold' && own < stake) return because('box-cars', `${risk} to gain only about ${gain}. ${standing}`);
  return best === 'roll'
    ? because('keep-rolling', `${risk} to gain about ${gain}; only 5 in 36 fail. ${standing}`)
    : because(
        'box-cars',
        `Box cars would wipe out your ${own}. Rolling risks that and ${stake} to gain only about ${gain}. ${standing}`,
      );
}
