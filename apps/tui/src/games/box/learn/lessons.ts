import type { Lesson } from '../../../core/contract/teacher.js';

export const LESSONS: readonly Lesson[] = [
  {
    name: 'the-game',
    title: 'The game',
    idea: 'Roll the dice, and flip any tiles that add up to the roll: for an 8, say, the 3 and the 5. Flip them all to shut the box and win, but a roll that nothing adds up to ends it.',
    example: '13569:8@shut',
    questions: [
      { code: '12479:6@shut', note: 'One tile or several will do, so long as they add up to the roll.' },
      { code: '1236:5@shut', note: 'Once every tile above 6 is down, you roll only one die.' },
      { code: '137:11@shut', note: 'The tiles left standing are your score, so low is good. Here you can leave none.' },
    ],
  },
  {
    name: 'small-tiles',
    title: 'Keep the small tiles',
    themes: ['keep-small-tiles'],
    idea: 'Small tiles fill the gaps in later rolls, and big ones are hard to use. So flip the set whose smallest tile is largest, which is one tile alone if you can.',
    moral: 'It spends no tile smaller than it must.',
    example: '123456789:6@shut',
    questions: [{ code: '123456789:9@shut' }, { code: '12345689:5@shut' }, { code: '12345679:8@shut' }],
  },
  {
    name: 'two-dice',
    title: 'Keep two dice',
    themes: ['keep-two-dice'],
    idea: 'With no tile above 6 you are down to one die, which clears tiles slowly. So keep one such tile standing, even if that costs you small ones.',
    moral: 'It leaves a tile above 6, and so two dice.',
    example: '13468:9@shut',
    questions: [
      { code: '23468:10@shut' },
      { code: '2457:11@shut' },
      { code: '1234578:8@shut', note: 'With two tiles above 6, one of them can go.' },
    ],
  },
  {
    name: 'middle-rolls',
    title: 'Cover the middle rolls',
    themes: ['next-roll-risk'],
    idea: 'Two rolls in three are a 5, 6, 7, 8 or 9. Before all else, leave tiles that can make as many of those five as possible.',
    moral: 'It leaves the most of 5 to 9 playable.',
    example: '123457:8@shut',
    questions: [{ code: '124589:12@shut' }, { code: '124569:10@shut' }, { code: '234569:11@shut' }],
  },
  {
    name: 'the-seven',
    title: 'Keep the 7',
    idea: 'The 7 is the big tile that the dice make most often, and the 8 comes next. On a roll of 9 or more, when the other ideas do not decide, keep the 7 if you can, or else the 8.',
    moral: 'It keeps the 7, or else the 8.',
    example: '245678:11@shut',
    questions: [{ code: '234678:9@shut' }, { code: '1345689:11@shut' }, { code: '1345678:10@shut' }],
  },
];
