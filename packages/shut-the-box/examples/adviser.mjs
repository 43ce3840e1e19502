// node adviser.mjs 1,2,3,5,6,8 8: what to flip with these tiles up and this total rolled.
import { createPosition } from '@boxcars/shut-the-box';
import { solve } from '@boxcars/shut-the-box/solver';

const [tiles = '1,2,3,4,5,6,7,8,9', total = '9'] = process.argv.slice(2);

try {
  const position = createPosition({ standing: tiles.split(',').map(Number), roll: Number(total) });
  const moves = solve().moves(position);
  if (moves.length === 0) console.log('Nothing adds up to that.');
  for (const { move, chance, expectedScore } of moves) {
    console.log(
      `Flip ${move.join('+')}: shuts ${(100 * chance).toFixed(1)}% of the time, and scores ${expectedScore.toFixed(1)} on average.`,
    );
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
