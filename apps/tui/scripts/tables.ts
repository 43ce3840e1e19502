// Solves the default target for every seating that the coach and the computer meet, so that they answer at once.
import { mkdirSync, writeFileSync } from 'node:fs';
import { DEFAULT_RULES } from '@boxcars/eyes-have-it';
import { solve } from '@boxcars/eyes-have-it/solver';

mkdirSync('dist/tables', { recursive: true });
for (const [first, second] of [
  ['classic', 'perfect'],
  ['perfect', 'classic'],
  ['perfect', 'perfect'],
] as const) {
  writeFileSync(`dist/tables/eyes-${DEFAULT_RULES.target}-${first}-${second}.f64`, solve({ first, second }).toTable());
}
