import { standingTiles } from '@boxcars/shut-the-box';
import { range } from '../../../core/lists.js';
import type { Editor } from '../../../ui/board/editor.js';
import { isCharacterName } from '../../../ui/input/key-names.js';
import { leftAndRight } from '../../../ui/input/movement.js';
import { withStanding } from '../learn/fields.js';
import type { Scenario } from '../scenario.js';
import { moveFrom } from '../state.js';
import { TILE_KEYS, tileKeys } from './cursor.js';
import { drawTiles, tileRowFor } from './draw-tiles.js';
import type { TileView } from './view.js';

/** The tile row itself. The move in focus is lifted. */
export const editor: Editor<Scenario> = {
  isForm: false,
  heightIn: (rows) => (rows < 12 ? 4 : Math.max(5, Math.round(rows * 0.44))),
  draw(well, { scenario: { position }, row, column, move }) {
    const standing = standingTiles(position.tiles);
    const lifted = move === undefined ? [] : moveFrom(move);
    const tiles = position.tiles.map(
      ({ value }): TileView => ({
        value,
        pose: !standing.includes(value)
          ? 'flat'
          : typeof lifted !== 'string' && lifted.includes(value)
            ? 'lifted'
            : 'standing',
        fallen: 1,
        hasCursor: row === 0 && value === Math.min(column + 1, position.tiles.length),
      }),
    );
    const tileRow = tileRowFor(tiles.length, well.width, well.height - 2);
    well.fill('well');
    drawTiles(well.part(0, (well.height - tileRow.height - 2) >> 1), tiles, tileRow);
  },
  bindings({ scenario, row, column }, { change, focus }) {
    const count = scenario.position.tiles.length;
    const standing = standingTiles(scenario.position.tiles);
    const at = Math.min(column, count - 1);
    function toggle(tile: number): void {
      if (tile > count) return;
      change(
        withStanding(
          scenario,
          range(1, count).filter((each) => standing.includes(each) !== (each === tile)),
        ),
      );
      focus(0, tile - 1);
    }
    return [
      { ...leftAndRight({ at, count, meaning: 'tile', moveTo: (index) => focus(0, index) }), enabled: row === 0 },
      {
        keys: ['enter', ' '],
        help: ['enter', standing.includes(at + 1) ? 'flip' : 'raise'],
        enabled: row === 0,
        run: () => toggle(at + 1),
      },
      {
        keys: [...TILE_KEYS].filter(isCharacterName),
        help: [tileKeys(count), 'tile'],
        minor: true,
        run: ({ name }) => toggle(TILE_KEYS.indexOf(name) + 1),
      },
      { keys: ['click:tile'], run: ({ index = 1 }) => toggle(index) },
    ];
  },
};
