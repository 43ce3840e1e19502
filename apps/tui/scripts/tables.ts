// Solves the default target for every seating that the coach and the computer meet, so that they answer at once.
import { mkdirSync, writeFileSync } from 'node:fs';
import { DEFAULT_RULES } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';

const SEATINGS = [
  { first: 'classic', second: 'perfect' },
  { first: 'perfect', second: 'classic' },
  { first: 'perfect', second: 'perfect' },
] as const;

mkdirSync('dist/tables', { recursive: true });
for (const { first, second } of SEATINGS) {
  const table = solve({ first, second }).toTable();
  writeFileSync(`dist/tables/eyes-${DEFAULT_RULES.target}-${first}-${second}.f64`, table);
}
