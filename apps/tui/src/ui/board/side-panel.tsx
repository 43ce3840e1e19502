import { memo, type ReactNode } from 'react';
import type { Advice } from '../../core/contract/coach.js';
import type { Wording } from '../../core/contract/game.js';
import { type Match, stepOf } from '../../core/records/match.js';
import { namesOf } from '../../core/settings/setup.js';
import { ranking } from '../../reports/advice.js';
import { fit } from '../../text/cells.js';
import { columnWidths } from '../../text/report.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { CanvasBox } from '../components/canvas-box.js';
import type { Canvas } from '../paint/canvas.js';
import { outline } from '../paint/outline.js';
import { type Scene, sceneOf } from './board.js';
import { SHEET_TONES, scoreSheetOf, sheetLines } from './score-sheet.js';

interface SidePanelProps {
  readonly match: Match;
  /** The index of the state in view. */
  readonly at: number;
  readonly advice: Advice | undefined;
  readonly wording: Wording | undefined;
  readonly chances: Scene['chances'];
  readonly par: Scene['par'];
  readonly width: number;
  readonly height: number;
}

const heading = (text: string): Rich => toned('strong', text);

function rankingBars({ game }: Match, advice: Advice, width: number, rows: number): Rich[] {
  const moves = ranking(game, advice).slice(0, rows - 1);
  const [names = 0, figures = 0] = columnWidths(moves.map(({ name, shown }) => [name, shown]));
  const room = Math.max(0, width - names - figures - 2);
  const longest = Math.max(...advice.moves.map(({ value }) => value)) || 1;
  const bars = moves.map(({ name, shown }, rank) => [
    toned(rank === 0 ? 'good' : 'plain', `${fit(name, names)} `),
    toned(
      rank === 0 ? 'good' : 'muted',
      fit('▇'.repeat(Math.round(((advice.moves[rank]?.value ?? 0) / longest) * room)), room),
    ),
    toned(rank === 0 ? 'good' : 'plain', ` ${fit(shown, figures, 'right')}`),
  ]);
  return [[toned('coach', 'Coach  '), toned('muted', advice.goal)], ...bars, ''];
}

/** The latest of the game's story that fits, the newest last. */
function lastMoves(match: Match, at: number, wording: Wording | undefined, width: number, rows: number): Rich[] {
  const names = namesOf(match.record);
  const lines: Rich[] = [];
  for (let step = at; step > 0; step--) {
    for (const sentence of match.game.words.tell(stepOf(match, step), names, wording).toReversed()) {
      const wrapped = wrap(toned(step === at ? 'plain' : 'muted', sentence), width);
      if (lines.length + wrapped.length > rows) return lines;
      lines.unshift(...wrapped);
    }
  }
  return lines.length > 0 ? lines : [toned('muted', 'None yet.')];
}

/** What a wide window has room for beside the board: the score sheet, the coach's ranking and the last moves. */
export const SidePanel = memo(function SidePanel({
  match,
  at,
  advice,
  wording,
  chances,
  par,
  width,
  height,
}: SidePanelProps): ReactNode {
  const [across, down] = [width - 4, height - 2];
  const sheet = scoreSheetOf(match.game, { ...sceneOf(match, at), chances, par });
  const entries = sheetLines(
    sheet,
    across,
    Math.max(Math.floor(down * 0.45), Math.min(2 * sheet.names.length, down - 6)),
  ).map(({ text, role }) => toned(SHEET_TONES[role], text));
  const top =
    match.record.players.length > 1 || sheet.rounds.length + sheet.columns.length > 0
      ? [heading('Score sheet'), ...entries, '']
      : [];
  const coach = advice ? rankingBars(match, advice, across, Math.min(9, down - top.length - 1)) : [];
  const rows = down - top.length - coach.length - 1;
  const moves = rows > 1 ? [heading('Last moves'), ...lastMoves(match, at, wording, across, rows)] : [];
  const lines = [...top, ...coach, ...moves];
  // Some fifty lines that no key changes, so they are one drawing and not fifty things for Ink to lay out.
  function draw(canvas: Canvas): void {
    outline(canvas, { fg: 'muted' });
    const inside = canvas.part(2, 1, across, down);
    for (const [y, line] of lines.entries()) inside.line(y, line);
  }
  return <CanvasBox width={width} height={height} draw={draw} />;
});
