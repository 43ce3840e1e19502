import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Advice } from '../../core/contract/coach.js';
import type { Game } from '../../core/contract/game.js';
import type { Match } from '../../core/records/match.js';
import { ranking } from '../../reports/advice.js';
import { capitalised } from '../../text/phrases.js';
import { joined, type Rich, richWidth, toned, wrap } from '../../text/rich.js';
import { ButtonRow, buttonLines } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Lines } from '../components/text.js';
import { useLayout } from '../context.js';
import type { Controls } from '../input/buttons.js';
import { clamp, type Layout } from '../layout.js';
import { type Board, LOWEST_BOARD, type Scene } from './board.js';
import { SidePanel } from './side-panel.js';

/** The coach's goal and its ranking: as many moves as fit on a line, and never fewer than two. */
function rankingLines(game: Game, advice: Advice, width: number): Rich[] {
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

interface BoardViewProps {
  readonly board: Board;
  readonly game: Game;
  /** The game that led here. A position by itself has no score sheet, and no panel beside it. */
  readonly match?: Match;
  /** The index of the state in view. By default, the last. */
  readonly at?: number;
  readonly scene: Scene;
  readonly status: Rich;
  readonly controls?: Controls;
  /** The coach's ranking, and its paragraphs. */
  readonly advice?: Advice | undefined;
  readonly notes?: readonly Rich[];
}

const PANEL_FROM = { width: 106, rows: 22 };

/** A low window gives the board the gap under the first line. */
export const boardTakesGap = ({ rows }: Layout): boolean => rows < 28;

/**
 * A game's board with the words under it and, in a wide window, a panel beside it. The words have a few rows kept for
 * them, so that the board stands still. When they need more the board gives way, and only then is the status left out.
 */
export function BoardView({
  board,
  game,
  match,
  at,
  scene,
  status,
  controls,
  advice,
  notes = [],
}: BoardViewProps): ReactNode {
  const layout = useLayout();
  const { rows, gap, inset } = layout;
  const height = layout.height + (boardTakesGap(layout) ? gap : 0);
  const panelWidth =
    match && layout.width >= PANEL_FROM.width && rows >= PANEL_FROM.rows
      ? clamp(Math.round(layout.width * 0.24), 31, 46)
      : 0;
  // A board much wider than it is high would be mostly bare wood.
  const width = Math.min(layout.width - (panelWidth && panelWidth + 1), height * 6);
  const textWidth = width - 2 * inset;

  const { buttons, lines = [] } = controls ?? {};
  const worked = lines.flatMap((line) => wrap(line, textWidth));
  const noted = [...(advice && !panelWidth ? rankingLines(game, advice, textWidth) : []), ...notes].flatMap((note) =>
    wrap(note, textWidth),
  );
  const controlRows = worked.length + (buttons ? buttonLines(buttons, textWidth) : 0);
  const whole = wrap(status, textWidth);
  const said = whole.length + controlRows + noted.length <= height - LOWEST_BOARD ? whole : [];
  const [wordRows, air] = [said.length + controlRows + noted.length, Number(rows >= 22)];
  const buttonGap = Number(controlRows > 0 && rows >= 28);
  const noteGap = noted.length > 0 ? air : 0;
  const kept = Math.min(Math.ceil(rows / 5) + gap, 8);
  const boardHeight = Math.max(LOWEST_BOARD, height - Math.max(kept, gap + wordRows + buttonGap + noteGap + air));

  return (
    <Box columnGap={1} justifyContent="center" height={height} flexShrink={0}>
      <Box width={width} flexDirection="column" flexShrink={0}>
        <CanvasBox
          height={boardHeight}
          draw={(canvas) => board.draw(canvas, { ...scene, hasSheetBeside: panelWidth > 0 || !match })}
        />
        <Box
          marginX={inset}
          marginTop={boardHeight + wordRows < height ? gap : 0}
          flexDirection="column"
          flexShrink={0}
        >
          <Lines lines={said} marginBottom={buttonGap} />
          {buttons && <ButtonRow {...buttons} />}
          <Lines lines={worked} />
          <Lines marginTop={noteGap} lines={noted} />
        </Box>
      </Box>
      {match && panelWidth > 0 && (
        <SidePanel
          match={match}
          at={at ?? match.states.length - 1}
          advice={advice}
          wording={scene.wording}
          chances={scene.chances}
          par={scene.par}
          width={panelWidth}
          height={height - 1}
        />
      )}
    </Box>
  );
}
