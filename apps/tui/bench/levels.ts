// Not a measure of speed: the accuracy of known strategies, from which the levels are set.
import { accuracyOf, findLevel } from '../src/core/analysis/accuracy.js';
import { reviewOf } from '../src/core/analysis/review.js';
import { range, sumOf } from '../src/core/lists.js';
import { newRecord } from '../src/core/play/new-record.js';
import { createSetup, firstPerson } from '../src/core/settings/setup.js';
import { report } from './measure.js';
import { blind, coachOf, GAMES, highestTile, holdAtTwenty, perfect, playedBy } from './players.js';

const BOX_PLAYERS = { blind, 'highest tile': highestTile, perfect };
const TABLES = [
  ['One box', GAMES.box, {}, 4000, BOX_PLAYERS],
  ['The round', GAMES.box, { rounds: 5 }, 800, BOX_PLAYERS],
  ['Eyes Have It', GAMES.eyes, {}, 400, { blind, 'hold at 20': holdAtTwenty, perfect }],
] as const;

export function levels(): void {
  for (const [title, game, rules, games, players] of TABLES) {
    const setup = createSetup(game, { rules });
    const records = range(1, games).map((seed) => newRecord(game, setup, { kind: 'seeded', seed: String(seed) }));
    const coach = coachOf(game, newRecord(game, setup, { kind: 'real' }));
    for (const [name, player] of Object.entries(players)) {
      const costs = records.map((record) => {
        const { cost, blindCost } = reviewOf(playedBy(player, game, record, coach), coach, firstPerson(setup));
        return { cost, blindCost };
      });
      const accuracy =
        accuracyOf({ cost: sumOf(costs, ({ cost }) => cost), blindCost: sumOf(costs, ({ blindCost }) => blindCost) }) ??
        0;
      report(`${title}, ${name}, ${games} games`, `${(100 * accuracy).toFixed(1)}%`, findLevel(accuracy).level.name);
    }
  }
}
