import { useEffect, useMemo } from 'react';
import type { Advice } from '../../core/contract/coach.js';
import { findPassedLimit } from '../../core/contract/game.js';
import type { Session } from '../../core/play/session.js';
import { chooseCoachMode } from '../../core/play/table-settings.js';
import type { Match } from '../../core/records/match.js';
import { isChildsGame } from '../../core/settings/setup.js';
import { objectToMove } from '../../reports/advice.js';
import { showOneWay } from '../../reports/sums.js';
import { type Rich, toned } from '../../text/rich.js';
import { writeProgressBar } from '../components/progress-bar.js';
import { useJob } from '../components/use-job.js';
import { useResettingState } from '../components/use-resetting-state.js';
import { useLayout, useServices, useSettings } from '../context.js';
import { type Controls, makeButtonRow } from '../input/buttons.js';

interface CoachInput {
  readonly session: Session;
  /** The state in view. */
  readonly state: unknown;
  /** Whether the table waits for a person's choice. */
  readonly isChoosing: boolean;
  play(move: string): void;
}

type TutorQuestion = Controls & { readonly status: Rich };

export interface CoachAtTable {
  /** False while the odds are being worked out, or are not needed. */
  readonly isLoaded: boolean;
  /** The ranking to show, if any. */
  readonly advice: Advice | undefined;
  /** Each seat's chance to win, where the coach is on and knows it. */
  readonly chances: readonly number[] | undefined;
  readonly notes: readonly Rich[];
  /** The tutor's question, which takes the place of the table's own controls. */
  readonly question: TutorQuestion | undefined;
  /** Undefined when there is no hint to give. */
  readonly hint: (() => void) | undefined;
  /** Plays a move, unless the tutor has something to say first. */
  propose(move: string): void;
}

/** A move that the tutor has stopped, and the button in focus under the tutor's question. */
interface StoppedMove {
  readonly move: string;
  readonly focus: number;
}

/** A computer with no habit of its own plays the coach's best move, even while the coach is off. */
function computerNeedsCoach({ game, record }: Match): boolean {
  const seated = game.computers.filter(({ name }) => record.players.some(({ computer }) => computer === name));
  return seated.some(({ choose }) => choose === undefined);
}

/** The coach at a table, in whichever of its four modes the settings ask for. */
export function useCoach({ session, state, isChoosing, play }: CoachInput): CoachAtTable {
  const { textWidth } = useLayout();
  const settings = useSettings(useServices().settings);
  const { coaching, match } = session;
  const limit = findPassedLimit(match.game, match.record.players.length);
  const mode = coaching || limit ? chooseCoachMode(match, settings) : 'off';
  // A child's hint needs no odds, and shows none.
  const showsOdds = mode !== 'off' && !isChildsGame(match.record);
  const choice = isChoosing ? state : undefined;
  const [isAsked = false, setAsked] = useResettingState<boolean>(choice);
  const [stopped, setStopped] = useResettingState<StoppedMove>(choice);

  const job = showsOdds || computerNeedsCoach(match) ? coaching : undefined;
  const { progress, result: coach, error } = useJob(job);
  if (error) throw error;

  const wantsRanking = isAsked || mode === 'always';
  const wantsAdvice = showsOdds && isChoosing && (wantsRanking || stopped !== undefined);
  const advice = useMemo(() => (wantsAdvice ? coach?.advise(state) : undefined), [wantsAdvice, coach, state]);
  const ranking = wantsRanking && !stopped ? advice : undefined;
  const warning = advice && stopped && objectToMove(match.game, advice, stopped.move);
  const oneWay = isAsked && isChoosing ? showOneWay(match) : undefined;
  const limitedHint = wantsAdvice ? limit?.hint(state) : undefined;
  const chances = useMemo(() => {
    const isKnown = showsOdds && coach !== undefined && !coach.findWork?.(state);
    return isKnown ? coach.shares?.(state) : undefined;
  }, [showsOdds, coach, state]);

  useEffect(() => {
    if (ranking || warning || oneWay || limitedHint) session.markCoached();
    // A move made while the odds were still being worked out has waited for them.
    if (advice && stopped && !warning) play(stopped.move);
  });

  function propose(move: string): void {
    if (mode !== 'tutor') {
      play(move);
      return;
    }
    const known = session.advice();
    const mustWait = known === undefined || objectToMove(match.game, known, move) !== undefined;
    if (mustWait) setStopped({ move, focus: 0 });
    else play(move);
  }

  function hint(): void {
    setStopped(undefined);
    setAsked(true);
  }

  function askAbout({ move, focus }: StoppedMove): TutorQuestion {
    const buttons = [
      { label: 'Rethink', press: () => setStopped(undefined) },
      { label: 'See the hint', press: hint },
      { label: 'Play it anyway', press: () => play(move) },
    ];
    return {
      status: [toned('coach', 'Coach  '), warning ?? 'One moment.'],
      ...makeButtonRow(buttons, focus, (next) => setStopped({ move, focus: next })),
    };
  }

  function writeNotes(): Rich[] {
    if (oneWay) return [toned('coach', oneWay)];
    if (limitedHint) return [[toned('coach', 'Coach  '), limitedHint]];
    const isSolving = job !== undefined && coach === undefined;
    const isWorthShowing = progress > 0 || isAsked || stopped !== undefined;
    if (isSolving && isWorthShowing) return [writeProgressBar('Working out the odds', progress, textWidth)];
    return ranking && isAsked ? [ranking.reason] : [];
  }

  return {
    isLoaded: coach !== undefined,
    advice: ranking,
    chances,
    notes: writeNotes(),
    question: stopped && askAbout(stopped),
    hint: mode !== 'off' && isChoosing ? hint : undefined,
    propose,
  };
}
