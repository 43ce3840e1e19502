import { expect, it } from 'vitest';
import { decideSave } from './decide-save.js';

/** A game whose moves are these letters. A full stop ends it, and a star marks it as coached. */
function game(spelled) {
  if (spelled === 'unreadable') return spelled;
  const moves = [...spelled.replace(/[.*]/g, '')];
  const table = { game: 'box', rules: {}, players: [], dice: { kind: 'real' }, startedAt: 'noon' };
  return { record: { ...table, moves, coached: spelled.includes('*') }, summary: { over: spelled.includes('.') } };
}

it.each([
  // The case, the game to save, what is stored, what an undo takes back, and then what is written or done.
  ['a new game', 'a', [], undefined, 'a'],
  ['a move more', 'ab', ['a'], undefined, 'ab'],
  ['the same moves', 'ab', ['ab'], undefined, 'ab'],
  ['the last move', 'abc.', ['ab'], undefined, 'abc.'],
  ['a copy that is behind', 'a', ['abc'], undefined, 'abc'],
  ['a copy that is behind two files', 'a', ['ab', 'abc'], undefined, 'abc'],
  ['a copy that is behind a finished game', 'a', ['abc.'], undefined, 'leave'],
  ['advice on a game that was finished elsewhere', 'a*', ['abc.'], undefined, 'leave'],
  ['a copy that went another way', 'ax', ['ab'], undefined, 'refuse'],
  ['a copy that went another way than a finished game', 'axyz.', ['ab.'], undefined, 'refuse'],
  ['a copy that agrees with only one of two files', 'abc', ['ab', 'ax'], undefined, 'refuse'],
  ['a file that cannot be read', 'ab', ['unreadable'], undefined, 'refuse'],
  ['a finished game beside a stray one', 'ab.', ['ab.', 'ax*'], undefined, 'ab.'],
  ['a finished game beside a file that cannot be read', 'ab.', ['ab.', 'unreadable'], undefined, 'ab.'],
  ['advice seen elsewhere', 'ab', ['a*'], undefined, 'ab*'],
  ['advice seen in a copy that is behind', 'a*', ['ab'], undefined, 'ab*'],
  ['an undo', 'a', ['abc'], 'abc', 'a'],
  ['an undo of the last move', 'a', ['abc.'], 'abc.', 'a'],
  ['an undo and then another move', 'ax', ['abc*'], 'abc', 'ax*'],
  ['an undo when another copy has gone further', 'a', ['abcd'], 'abc', 'abcd'],
  ['an undo and another move when another copy has gone further', 'ax', ['abcd'], 'abc', 'refuse'],
])('decides on %s', (_name, saved, stored, undone, expected) => {
  const decision = decideSave(game(saved), stored.map(game), undone && game(undone).record);
  const isWritten = expected !== 'leave' && expected !== 'refuse';
  expect(decision).toEqual(isWritten ? { action: 'write', game: game(expected) } : { action: expected });
});

it('refuses another game with the same moves', () => {
  const other = game('ab');
  other.record.startedAt = 'midnight';
  expect(decideSave(game('ab'), [other])).toEqual({ action: 'refuse' });
});
