// Not a measure of speed: the accuracy of known strategies, from which the levels are set.
import { computeAccuracy, findLevel } from '../src/core/analysis/accuracy.js';
import { reviewSeat } from '../src/core/analysis/review.js';
import { newRecord } from '../src/core/play/new-record.js';
import { createSetup, findFirstPerson } from '../src/core/settings/setup.js';
import { report } from './measure.js';
import { blind, GAMES, highestTile, holdAtTwenty, loadCoach, perfect, playThrough } from './players.js';

const BOX_PLAYERS = { blind, 'highest tile': highestTile, perfect };
const RACE_PLAYERS = { blind, 'hold at 20': holdAtTwenty, perfect };

const TABLES = [
  { title: 'One box', game: GAMES.box, rules: {}, games: 4000, players: BOX_PLAYERS },
  { title: 'Five boxes', game: GAMES.box, rules: { rounds: 5 }, games: 800, players: BOX_PLAYERS },
  { title: 'Eyes Have It', game: GAMES.eyes, rules: {}, games: 400, players: RACE_PLAYERS },
];

export function levels(): void {
  for (const { title, game, rules, games, players } of TABLES) {
    const setup = createSetup(game, { rules });
    const coach = loadCoach(game, newRecord(game, setup, { kind: 'real' }));
    for (const [name, player] of Object.entries(players)) {
      const total = { cost: 0, blindCost: 0 };
      for (let seed = 1; seed <= games; seed++) {
        const record = newRecord(game, setup, { kind: 'seeded', seed: String(seed) });
        const review = reviewSeat(playThrough(player, game, record, coach), coach, findFirstPerson(setup));
        total.cost += review.cost;
        total.blindCost += review.blindCost;
      }
      const accuracy = computeAccuracy(total) ?? 0;
      report(`${title}, ${name}, ${games} games`, `${(100 * accuracy).toFixed(1)}%`, findLevel(accuracy).level.name);
    }
  }
}
