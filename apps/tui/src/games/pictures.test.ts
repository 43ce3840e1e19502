import { expect, it } from 'vitest';
import { ASCII, drawCells, FULL_COLOUR, makePicture, OUTLINES } from '../../test/support/picture.js';
import { matchFrom } from '../../test/support/play-out.js';
import { makeScene } from '../ui/board/board.js';
import { board as boxBoard } from './box/board/board.js';
import { shutTheBox } from './box/game.js';
import { board as eyesBoard } from './eyes/board/board.js';
import { eyesHaveIt } from './eyes/game.js';

const box = (moves, request, scene) => [boxBoard, matchFrom(shutTheBox, moves, request), scene];
const eyes = (moves, request, scene) => [eyesBoard, matchFrom(eyesHaveIt, moves, request), scene];
const SHUT = '[4 5], 9, [4 4], 8, [3 4], 7, [6], 6, [5], 5, [4], 4, [6], 1 2 3';

const MOMENTS = {
  'box-choosing': box('[3 4], 7, [2 4]', {}, { cursor: { at: 4, selected: [2] } }),
  'box-match': box('[1 1], 2, [1 1], [5 6]', { people: ['Ada', 'Bo'], rules: { tiles: 12, rounds: 2 } }),
  'box-shut': box(SHUT),
  'eyes-snake-eyes': eyes('[5 6], roll, [4 5], hold, [3 4], roll, [1 1]', { people: ['Ada'] }),
  'eyes-box-cars': eyes('[5 6], hold, [2 2], [6 6]', { people: ['Ada', 'Bo'] }),
};

const BOARDS = [
  [78, 16, FULL_COLOUR],
  [78, 16, OUTLINES],
  [38, 10, ASCII],
  [88, 25, FULL_COLOUR],
];

// Each picture was checked by eye against its moves. After `vitest --update`, look at those that changed.
it.each(Object.entries(MOMENTS))('%s looks as it should', async (name, [board, match, scene]) => {
  const pictures = BOARDS.map(([width, height, terminal]) =>
    makePicture(
      drawCells(width, height, terminal, (canvas) => board.draw(canvas, { ...makeScene(match), ...scene })),
      terminal,
    ),
  );
  await expect(`${match.record.moves.join(', ')}\n\n${pictures.join('\n')}`).toMatchFileSnapshot(
    `../../test/pictures/${name}.txt`,
  );
});
