import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packMaterial, unpackMaterial } from './puzzle-columns.js';

const readBuilt = (game) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/../../tui/dist/tables/learn-${game}.json`, 'utf8'));

it('gives back the puzzles that were packed, even where only some have a field', () => {
  const [box, eyes] = [readBuilt('box'), readBuilt('eyes')];
  const material = { ...box, puzzles: [...box.puzzles, ...eyes.puzzles] };
  expect(unpackMaterial(JSON.parse(JSON.stringify(packMaterial(material))))).toStrictEqual(material);
});
