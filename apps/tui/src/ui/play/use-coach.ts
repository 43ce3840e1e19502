import { useEffect, useMemo } from 'react';
import type { Advice, Coach } from '../../core/contract/coach.js';
import type { Session } from '../../core/play/session.js';
import { objection } from '../../reports/advice.js';
import { type Rich, toned } from '../../text/rich.js';
import { progressBar, useJob } from '../components/use-job.js';
import { useStateFor } from '../components/use-state-for.js';
import { useLayout, useServices, useSettings } from '../context.js';
import { buttonRow, type Controls } from '../input/buttons.js';

export interface CoachAtTable {
  /** Undefined while the odds are being worked out, or are not needed. */
  readonly loaded: Coach | undefined;
  /** The advice to show, if any. */
  readonly advice: Advice | undefined;
  readonly notes: readonly Rich[];
  /** The tutor's question, which takes the place of the table's own controls. */
  readonly question: (Controls & { readonly status: Rich }) | undefined;
  /** Undefined when there is no hint to give. */
  readonly hint: (() => void) | undefined;
  /** Plays a move, unless the tutor has something to say first. */
  propose(move: string): void;
}

/** The four coach modes. `step` is the state in which a person is choosing, and is undefined at other times. */
export function useCoach(session: Session, step: unknown, play: (move: string) => void): CoachAtTable {
  const layout = useLayout();
  const { coach: setting } = useSettings(useServices().settings);
  const { coaching, match } = session;
  const mode = coaching ? setting : 'off';
  const [isAsked, ask] = useStateFor<boolean>(step);
  const [held, hold] = useStateFor<{ readonly move: string; readonly focus: number }>(step);
  const isNeeded =
    mode !== 'off' ||
    match.game.computers.some(
      ({ name, choose }) => !choose && match.record.players.some(({ computer }) => computer === name),
    );
  const { progress, result: loaded, error } = useJob(isNeeded ? coaching : undefined);
  if (error) throw error;

  const isChoosing = step !== undefined && mode !== 'off';
  const isWanted = isChoosing && (isAsked || held || mode === 'always');
  const advice = useMemo(() => (isWanted ? loaded?.advise(step) : undefined), [isWanted, loaded, step]);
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
  const isSolving = isNeeded && coaching && !loaded && (progress > 0 || isAsked || held);
  return {
    advice: showsRanking ? advice : undefined,
    notes: isSolving
      ? [progressBar('Working out the odds', progress, layout.textWidth)]
      : showsRanking && isAsked
        ? [advice.reason]
        : [],
    question: buttons && {
      status: [toned('coach', 'Coach  '), warning ?? 'One moment.'],
      ...buttonRow(buttons, held.focus, (focus) => hold({ ...held, focus })),
    },
    hint: isChoosing ? hint : undefined,
    propose,
    loaded,
  };
}
