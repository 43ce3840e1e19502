import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Rich, wrap } from '../../text/rich.js';
import { ButtonRow, buttonLines } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Lines } from '../components/text.js';
import { useLayout } from '../context.js';
import type { Controls } from '../input/buttons.js';
import type { Board, Scene } from './board.js';

interface BoardViewProps {
  readonly board: Board;
  readonly scene: Scene;
  readonly status: Rich;
  readonly controls?: Controls;
  /** Paragraphs from the coach. */
  readonly notes?: readonly Rich[];
}

/** A game's board with the words under it. When they do not all fit, the spacing goes first and then the status. */
export function BoardView({ board, scene, status, controls, notes = [] }: BoardViewProps): ReactNode {
  const { size, height, inset, textWidth } = useLayout();
  const { buttons, lines = [] } = controls ?? {};
  const said = wrap(status, textWidth);
  const noted = notes.flatMap((note) => wrap(note, textWidth));
  const controlRows = lines.length + (buttons ? buttonLines(buttons, textWidth) : 0);
  const spare = height - board.heights[size] - said.length - controlRows - noted.length;
  const gaps = height < 17 ? 0 : spare;
  const gapsForNotes = noted.length > 0 ? 3 : 2;
  return (
    <>
      <CanvasBox height={board.heights[size]} draw={(canvas) => board.draw(canvas, scene)} />
      <Box marginX={inset} marginTop={Number(gaps > 0)} flexDirection="column" flexShrink={0}>
        <Lines lines={spare >= 0 ? said : said.slice(0, controlRows > 0 ? 0 : 1)} />
        <Box marginTop={Number(controlRows > 0 && gaps > gapsForNotes)} flexDirection="column" flexShrink={0}>
          {buttons && <ButtonRow {...buttons} />}
          <Lines lines={lines} />
        </Box>
        <Lines marginTop={Number(gaps >= 3)} lines={noted} />
      </Box>
    </>
  );
}
