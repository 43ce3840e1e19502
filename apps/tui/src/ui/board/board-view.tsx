import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Advice } from '../../core/contract/coach.js';
import type { Game } from '../../core/contract/game.js';
import type { Match } from '../../core/records/match.js';
import { listRankedMoves, nameGoal } from '../../reports/advice.js';
import { capitalised } from '../../text/phrases.js';
import { joinRich, type Rich, richWidth, toned, wrap } from '../../text/rich.js';
import { ButtonRow, countButtonLines } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Lines } from '../components/text.js';
import { useLayout } from '../context.js';
import type { Controls } from '../input/buttons.js';
import { clamp, type Layout } from '../layout.js';
import { type Board, hasRoomForPanel, LOWEST_BOARD, MOST_COLUMNS_TO_A_ROW, type Scene } from './board.js';
import { SidePanel } from './side-panel.js';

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
  /** The coach's ranking. */
  readonly advice?: Advice | undefined;
  /** Paragraphs that go under everything else. */
  readonly notes?: readonly Rich[];
  /** Whether words that need more than their rows cover the foot of the board. Otherwise the board shrinks. */
  readonly standsStill?: boolean;
}

/** The free rows around the words, each 0 or 1. */
interface Spacing {
  top: number;
  aboveControls: number;
  aboveNotes: number;
  bottom: number;
}

/** When the words are short of room, they give up their free rows in this order. */
const FIRST_TO_GO: readonly (keyof Spacing)[] = ['aboveControls', 'aboveNotes', 'bottom', 'top'];

const PANEL = { share: 0.24, narrowest: 31, widest: 46 };
const NARROW_WIDTH = 60;
const ROOMY_ROWS = 22;
const TALL_ROWS = 28;

/** A low window gives the board the gap under the first line. */
export const boardTakesGap = ({ rows }: Layout): boolean => rows < TALL_ROWS;

/** The coach's goal and its ranking: as many moves as fit on a line, and never fewer than two. */
function writeRanking(game: Game, advice: Advice, width: number): Rich[] {
  const heading =
    width < NARROW_WIDTH
      ? toned('coach', `${capitalised(nameGoal(advice.goal))}: `)
      : [toned('coach', 'Coach  '), `${nameGoal(advice.goal)}: `];
  const moves = listRankedMoves(game, advice).map(({ name, shown }, rank) =>
    toned(rank === 0 ? 'good' : 'plain', `${name} (${shown})`),
  );
  const listBest = (count: number): Rich => joinRich(moves.slice(0, count), '  ');

  function listAllThatFit(room: number): Rich {
    let count = 2;
    while (count < moves.length && richWidth(listBest(count + 1)) <= room) count++;
    return listBest(count);
  }

  const fitsOneLine = richWidth([heading, listBest(2)]) <= width;
  if (fitsOneLine) return [[heading, listAllThatFit(width - richWidth(heading))]];
  return [heading, listAllThatFit(width)];
}

/** 0 where the window has no room for a panel. */
function choosePanelWidth(layout: Layout): number {
  if (!hasRoomForPanel(layout)) return 0;
  return clamp(Math.round(layout.width * PANEL.share), PANEL.narrowest, PANEL.widest);
}

/** The words always have about a fifth of the window. A narrow one wraps them, and so may keep more rows. */
function countKeptRows({ rows, width, gap }: Layout): number {
  const most = width < NARROW_WIDTH ? 10 : 8;
  return Math.min(Math.ceil(rows / 5) + gap, most);
}

function countFreeRows({ top, aboveControls, aboveNotes, bottom }: Spacing): number {
  return top + aboveControls + aboveNotes + bottom;
}

function tighten(wanted: Spacing, spareRows: number): Spacing {
  const spacing = { ...wanted };
  for (const place of FIRST_TO_GO) {
    if (countFreeRows(spacing) > spareRows) spacing[place] = 0;
  }
  return spacing;
}

/** A game's board with the words under it and, in a wide window, a panel beside it. */
export function BoardView(props: BoardViewProps): ReactNode {
  const { board, game, match, at, scene, status, controls, advice, notes = [], standsStill = false } = props;
  const layout = useLayout();
  const { rows, gap, inset } = layout;
  const height = boardTakesGap(layout) ? layout.height + gap : layout.height;
  const panelWidth = match && board.hasScoreSheet(scene.state) ? choosePanelWidth(layout) : 0;
  const hasPanel = panelWidth > 0;
  const freeWidth = hasPanel ? layout.width - panelWidth - 1 : layout.width;
  const width = Math.min(freeWidth, height * MOST_COLUMNS_TO_A_ROW);
  const textWidth = width - 2 * inset;
  const wrapAll = (paragraphs: readonly Rich[]): Rich[] => paragraphs.flatMap((each) => wrap(each, textWidth));

  const buttons = controls?.buttons;
  const controlLines = wrapAll(controls?.lines ?? []);
  const controlRows = controlLines.length + (buttons ? countButtonLines(buttons, textWidth, layout.rowHeight) : 0);
  const rankingLines = advice && !hasPanel ? writeRanking(game, advice, textWidth) : [];
  const mostWordRows = height - LOWEST_BOARD;
  const paragraphs = [...rankingLines, ...notes];
  // The last notes matter least, so they are the ones to go when even the lowest board leaves too few rows.
  while (paragraphs.length > 1 && controlRows + wrapAll(paragraphs).length > mostWordRows) paragraphs.pop();
  const noteLines = wrapAll(paragraphs);

  // The status is left out only when the board has no more rows to give.
  const wholeStatus = wrap(status, textWidth);
  const statusLines = wholeStatus.length + controlRows + noteLines.length <= mostWordRows ? wholeStatus : [];
  const textRows = statusLines.length + controlRows + noteLines.length;

  const keptRows = countKeptRows(layout);
  const wanted: Spacing = {
    top: gap,
    aboveControls: controlRows > 0 && rows >= TALL_ROWS ? 1 : 0,
    aboveNotes: noteLines.length > 0 && rows >= ROOMY_ROWS ? 1 : 0,
    bottom: rows >= ROOMY_ROWS ? 1 : 0,
  };
  // A position by itself gives up free rows before its board has to shrink.
  const savesRows = standsStill || (!match && textRows < keptRows);
  const spacing = tighten(wanted, (savesRows ? keptRows : mostWordRows) - textRows);
  const wordRows = clamp(textRows + countFreeRows(spacing), keptRows, mostWordRows);
  const boardHeight = height - (standsStill ? keptRows : wordRows);

  return (
    <Box columnGap={1} justifyContent="center" height={height} flexShrink={0}>
      <Box width={width} flexDirection="column" flexShrink={0}>
        <CanvasBox
          height={boardHeight}
          draw={(canvas) => board.draw(canvas, { ...scene, hasSheetBeside: hasPanel || !match })}
        />
        <CanvasBox
          position="absolute"
          top={height - wordRows}
          width={width}
          height={wordRows}
          paddingX={inset}
          paddingTop={spacing.top}
          flexDirection="column"
          draw={(canvas) => canvas.fill()}
        >
          <Lines lines={statusLines} marginBottom={spacing.aboveControls} />
          {buttons && <ButtonRow {...buttons} />}
          <Lines lines={controlLines} />
          <Lines lines={noteLines} marginTop={spacing.aboveNotes} />
        </CanvasBox>
      </Box>
      {match && hasPanel && (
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
