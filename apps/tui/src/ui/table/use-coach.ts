import { useEffect } from 'react';
import type { Advice } from '../../match/coach.js';
import type { Game } from '../../match/game.js';
import type { Session } from '../../match/session.js';
import { objection, ranking } from '../../reports/advice.js';
import { capitalised } from '../../text/phrases.js';
import { joined, type Rich, richWidth, toned } from '../../text/rich.js';
import { progressBar, useJob } from '../components/use-job.js';
import { useHost } from '../host.js';
import { buttonRow, type Controls } from '../input/buttons.js';
import { usePerStep } from './use-per-step.js';

/** The coach's goal and its ranking: as many moves as fit on a line, and never fewer than two. */
export function rankingLines(game: Game, advice: Advice, width: number): Rich[] {
  const head =
    width < 60
      ? toned('coach', `${capitalised(advice.goal)}: `)
      : [toned('coach', 'Coach  '), toned('muted', `${advice.goal}: `)];
  const moves = ranking(game, advice).map(({ name, shown }, rank) =>
    rank === 0 ? toned('good', `${name} (${shown})`) : [`${name} `, toned('muted', `(${shown})`)],
  );
  const leading = (count: number): Rich => joined(moves.slice(0, count), '  ');
  const fitting = (room: number): Rich =>
    leading(Math.max(2, moves.findLastIndex((_, index) => richWidth(leading(index + 1)) <= room) + 1));
  return richWidth([head, leading(2)]) <= width ? [[head, fitting(width - richWidth(head))]] : [head, fitting(width)];
}

export interface CoachAtTable {
  readonly notes: readonly Rich[];
  /** The tutor's question, which takes the place of the table's own controls. */
  readonly question: (Controls & { readonly status: Rich }) | undefined;
  /** Undefined when there is no hint to give. */
  readonly hint: (() => void) | undefined;
  /** Plays a move, unless the tutor has something to say first. */
  propose(move: string): void;
}

/** The four coach modes. `step` identifies the choice that a person is making, and is undefined at other times. */
export function useCoach(session: Session, step: unknown, play: (move: string) => void): CoachAtTable {
  const { club, layout } = useHost();
  const { coaching, match } = session;
  const mode = coaching ? club.settings.get().coach : 'off';
  const [isAsked, ask] = usePerStep<boolean>(step);
  const [held, hold] = usePerStep<{ readonly move: string; readonly focus: number }>(step);
  const isNeeded =
    mode !== 'off' ||
    match.game.computers.some(
      ({ name, choose }) => !choose && match.record.players.some(({ computer }) => computer === name),
    );
  const error = useJob(isNeeded ? coaching : undefined);
  if (error) throw error;

  const isChoosing = step !== undefined && mode !== 'off';
  const advice =
    isChoosing && (isAsked || held || mode === 'always') && coaching?.result ? session.advice() : undefined;
  const warning = advice && held && objection(match.game, advice, held.move);
  const showsRanking = advice !== undefined && !held && (isAsked === true || mode === 'always');

  useEffect(() => {
    if (showsRanking || warning) session.markCoached();
    // A move made while the odds were still being worked out has waited for them.
    if (advice && held && !warning) play(held.move);
  });

  function propose(move: string): void {
    const now = mode === 'tutor' ? session.advice() : undefined;
    const mustWait = mode === 'tutor' && (!now || objection(match.game, now, move));
    if (mustWait) hold({ move, focus: 0 });
    else play(move);
  }

  function hint(): void {
    hold(undefined);
    ask(true);
  }

  const buttons = held && [
    { label: 'Rethink', press: () => hold(undefined) },
    { label: 'See the hint', press: hint },
    { label: 'Play it anyway', press: () => play(held.move) },
  ];
  const isSolving = isNeeded && coaching && !coaching.result && (coaching.progress > 0 || isAsked || held);
  return {
    notes: isSolving
      ? [progressBar('Working out the odds', coaching.progress, layout.textWidth)]
      : showsRanking
        ? [...rankingLines(match.game, advice, layout.textWidth), ...(isAsked ? [toned('muted', advice.reason)] : [])]
        : [],
    question: buttons && {
      status: [toned('coach', 'Coach  '), warning ?? 'One moment.'],
      ...buttonRow(buttons, held.focus, (focus) => hold({ ...held, focus }), layout.textWidth),
    },
    hint: isChoosing ? hint : undefined,
    propose,
  };
}
