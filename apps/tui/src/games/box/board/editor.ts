// The explorer's box: the row of tiles, any of which can be flipped or raised.
import { standingTiles } from '@boxcars/shut-the-box';
import { centreIn } from '../../../ui/art/centre.js';
import type { Editor, EditorActions, EditorScene } from '../../../ui/board/editor.js';
import type { Binding } from '../../../ui/input/bindings.js';
import { isCharacterName } from '../../../ui/input/key-names.js';
import { bindLeftAndRight } from '../../../ui/input/movement.js';
import { clamp } from '../../../ui/layout.js';
import type { Canvas } from '../../../ui/paint/canvas.js';
import { changeTiles } from '../learn/fields.js';
import type { Scenario } from '../scenario.js';
import { parseMove } from '../state.js';
import { nameTileKeys, TILE_KEYS } from './cursor.js';
import { drawShelves, fitShelves, measureShelves } from './shelves.js';
import type { TileView } from './view.js';

const LOWEST_ROWS = 4;
const MOST_ROWS = 15;
const SHARE_OF_ROWS = 0.4;

/** The index of the tile under the cursor. The box may have shrunk since the cursor moved. */
const findCursor = ({ scenario, column }: EditorScene<Scenario>): number =>
  Math.min(column, scenario.position.tiles.length - 1);

/** The tiles of the move in focus are lifted. */
function viewTiles(scene: EditorScene<Scenario>): TileView[] {
  const { tiles } = scene.scenario.position;
  const standing = standingTiles(tiles);
  const move = scene.move === undefined ? [] : parseMove(scene.move);
  const lifted = typeof move === 'string' ? [] : move;
  function choosePose(tile: number): TileView['pose'] {
    if (!standing.includes(tile)) return 'flat';
    return lifted.includes(tile) ? 'lifted' : 'standing';
  }
  return tiles.map(({ value }, index) => ({
    value,
    pose: choosePose(value),
    fallen: 1,
    hasCursor: scene.row === 0 && index === findCursor(scene),
  }));
}

function draw(well: Canvas, scene: EditorScene<Scenario>): void {
  const tiles = viewTiles(scene);
  const shelves = fitShelves(tiles.length, well.width, well.height);
  well.fill('well');
  drawShelves(well.part(0, centreIn(well.height, measureShelves(shelves))), tiles, shelves);
}

function bindTiles(scene: EditorScene<Scenario>, { change, focus }: EditorActions<Scenario>): Binding[] {
  const { scenario } = scene;
  const count = scenario.position.tiles.length;
  const standing = standingTiles(scenario.position.tiles);
  const at = findCursor(scene);
  const hasFocus = scene.row === 0;

  function flipOrRaise(tile: number): void {
    if (tile > count) return;
    const others = standing.filter((each) => each !== tile);
    change(changeTiles(scenario, standing.includes(tile) ? others : [...others, tile]));
    focus(0, tile - 1);
  }

  return [
    { ...bindLeftAndRight({ at, count, meaning: 'tile', moveTo: (index) => focus(0, index) }), enabled: hasFocus },
    {
      keys: ['enter', ' '],
      help: ['enter', standing.includes(at + 1) ? 'flip' : 'raise'],
      enabled: hasFocus,
      run: () => flipOrRaise(at + 1),
    },
    {
      keys: [...TILE_KEYS].filter(isCharacterName),
      help: [nameTileKeys(count), 'tile'],
      minor: true,
      run: ({ name }) => flipOrRaise(TILE_KEYS.indexOf(name) + 1),
    },
    { keys: ['click:tile'], run: ({ index = 1 }) => flipOrRaise(index) },
  ];
}

export const editor: Editor<Scenario> = {
  isForm: false,
  chooseHeight: (rows) => clamp(Math.ceil(rows * SHARE_OF_ROWS), LOWEST_ROWS, MOST_ROWS),
  draw,
  bindings: bindTiles,
};
