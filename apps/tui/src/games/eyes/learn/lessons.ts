import type { Lesson } from '../../../core/contract/teacher.js';

export const TO_WIN = 'To win the race';

export const LESSONS: readonly Lesson[] = [
  {
    name: 'the-game',
    title: 'The game',
    part: TO_WIN,
    idea: 'Race to 150. Roll up to five times a turn, and hold to bank the points at stake. A double loses them, and 6-6 your score too, but 1-1 doubles them.',
    example: '22-18:2:56,23',
    questions: [
      { code: '0-0:2:12', note: 'Only 5 rolls in 36 fail, and there is little to lose yet.' },
      {
        code: '88-40:2:45,11',
        note: 'Snake eyes, 1-1, add 2 and double the whole turn, with the rolls still to come.',
      },
      { code: '120-135:2:56,25', note: 'You play second, so reaching 150 with the higher score wins at once.' },
    ],
  },
  {
    name: 'keep-rolling',
    title: 'Keep rolling',
    part: TO_WIN,
    themes: ['keep-rolling'],
    idea: 'A turn banks by itself after five rolls, so you are never far from safety. It pays to roll on with far more than the 20 at which the classic computer holds.',
    example: '45-0:2:56,46',
    questions: [{ code: '64-35:2:56,45,36' }, { code: '140-122:2:56,45,13' }, { code: '70-30:2:11,56,46' }],
  },
  {
    name: 'hold-to-win',
    title: 'Hold to win',
    part: TO_WIN,
    themes: ['hold-to-win', 'last-turn'],
    idea: 'Hold when that wins the game, and not a point short. Once your opponent has reached 150, this is your last turn, and you must beat their score.',
    example: '131-128:2:45,34,26',
    questions: [{ code: '162-130:2:56,45,26' }, { code: '162-140:2:56,45,13' }, { code: '138-127:2:56,46' }],
  },
  {
    name: 'box-cars',
    title: 'Guard a big lead',
    part: TO_WIN,
    themes: ['box-cars'],
    idea: 'Box cars, 6-6, take your whole score. So once you have banked 100 of the 150, hold a stake of 20 or more if that puts you at least 40 ahead.',
    example: '40-110:2:56,45,36',
    questions: [{ code: '45-108:2:11,56,34' }, { code: '30-35:2:56,45,13' }, { code: '60-118:2:56,46,35' }],
  },
  {
    name: 'playing-first',
    title: 'Playing first',
    part: TO_WIN,
    idea: 'If you play first, the other player gets a last turn after you reach the target. So hold only when that reaches it at least 35 ahead.',
    example: '135-60:1:56,45',
    questions: [{ code: '130-140:1:56,45' }, { code: '132-90:1:56,45,34' }, { code: '140-135:1:56' }],
  },
];
