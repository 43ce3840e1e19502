import { memo, type ReactNode } from 'react';
import type { Advice } from '../../core/contract/coach.js';
import type { Game, Wording } from '../../core/contract/game.js';
import { type Match, stepOf } from '../../core/records/match.js';
import { namesOf } from '../../core/settings/setup.js';
import { listRankedMoves, nameGoal } from '../../reports/advice.js';
import { fit } from '../../text/cells.js';
import { keepWholeParagraphs } from '../../text/fitting.js';
import { measureColumns } from '../../text/report.js';
import { type Rich, toned, wrap } from '../../text/rich.js';
import { CanvasBox } from '../components/canvas-box.js';
import type { Canvas } from '../paint/canvas.js';
import { drawOutline } from '../paint/outline.js';
import { makeScene, type Scene } from './board.js';
import { layOutSheet, makeScoreSheet, type ScoreSheet, SHEET_TONES } from './score-sheet.js';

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

/** The cells that one part of the panel may use. */
interface Room {
  readonly width: number;
  readonly rows: number;
}

const SHEET_SHARE = 0.45;
/** A sheet of many players may take more than its share, but leaves this much. */
const ROWS_AFTER_SHEET = 6;
const MOST_RANKED_MOVES = 8;

function writeSheet(sheet: ScoreSheet, { width, rows }: Room): Rich[] {
  const share = Math.floor(rows * SHEET_SHARE);
  const twoForEachPlayer = Math.min(2 * sheet.names.length, rows - ROWS_AFTER_SHEET);
  const lines = layOutSheet(sheet, width, Math.max(share, twoForEachPlayer));
  return [toned('strong', 'Score sheet'), ...lines.map(({ text, role }) => toned(SHEET_TONES[role], text))];
}

function writeRanking(game: Game, advice: Advice, { width, rows }: Room): Rich[] {
  const moves = listRankedMoves(game, advice).slice(0, Math.min(MOST_RANKED_MOVES, rows - 1));
  const [nameWidth = 0, figureWidth = 0] = measureColumns(moves.map(({ name, shown }) => [name, shown]));
  const barWidth = Math.max(0, width - nameWidth - figureWidth - 2);
  const largest = Math.max(...advice.moves.map(({ value }) => value)) || 1;
  const bars = moves.map(({ name, shown }, rank) => {
    const isBest = rank === 0;
    const share = (advice.moves[rank]?.value ?? 0) / largest;
    const bar = '▇'.repeat(Math.round(share * barWidth));
    return [
      toned(isBest ? 'good' : 'plain', `${fit(name, nameWidth)} `),
      toned(isBest ? 'good' : 'muted', fit(bar, barWidth)),
      toned(isBest ? 'good' : 'plain', ` ${fit(shown, figureWidth, 'right')}`),
    ];
  });
  return [[toned('coach', 'Coach  '), nameGoal(advice.goal)], ...bars];
}

/** As many of the latest sentences about the game as fit, the newest last. */
function tellLastMoves(match: Match, at: number, wording: Wording | undefined, { width, rows }: Room): Rich[] {
  const names = namesOf(match.record);
  const lines: Rich[] = [];
  for (let step = at; step > 0; step--) {
    const sentences = match.game.words.tell(stepOf(match, step), names, wording);
    for (const sentence of sentences.toReversed()) {
      const wrapped = wrap(toned(step === at ? 'plain' : 'muted', sentence), width);
      if (lines.length + wrapped.length > rows) return lines;
      lines.unshift(...wrapped);
    }
  }
  return lines;
}

/** As many whole paragraphs of the rules as fit, from the first. */
function tellRules({ game, record }: Match, { width, rows }: Room): Rich[] {
  const paragraphs = game.words.rules(record).map((paragraph) => wrap(paragraph, width));
  return keepWholeParagraphs<Rich>(paragraphs, rows, ['']);
}

/**
 * What a wide window has room for beside the board: the score sheet, the coach's ranking and the last moves. Early in
 * a game, the rules fill the room that the moves do not need yet.
 */
export const SidePanel = memo(function SidePanel(props: SidePanelProps): ReactNode {
  const { match, at, advice, wording, chances, par, width, height } = props;
  const innerWidth = width - 4;
  const innerHeight = height - 2;
  const sheet = makeScoreSheet(match.game, { ...makeScene(match, at), chances, par });
  const lines = writeSheet(sheet, { width: innerWidth, rows: innerHeight });

  if (advice) {
    const room = { width: innerWidth, rows: innerHeight - lines.length - 1 };
    lines.push('', ...writeRanking(match.game, advice, room));
  }

  function addPart(heading: string, write: (room: Room) => Rich[]): void {
    // A free line and the heading come first.
    const body = write({ width: innerWidth, rows: innerHeight - lines.length - 2 });
    if (body.length > 0) lines.push('', toned('strong', heading), ...body);
  }
  addPart('Last moves', (room) => tellLastMoves(match, at, wording, room));
  addPart('How to play', (room) => tellRules(match, room));

  // Some fifty lines that no key changes, so they are one drawing and not fifty things for Ink to lay out.
  function draw(canvas: Canvas): void {
    drawOutline(canvas, { fg: 'muted' });
    const inside = canvas.part(2, 1, innerWidth, innerHeight);
    for (const [y, line] of lines.entries()) inside.line(y, line);
  }
  return <CanvasBox width={width} height={height} draw={draw} />;
});
