import { expect, it } from 'vitest';
import { shutTheBox } from '../games/box/game.js';
import { objectToMove } from './advice.js';
import { reportChart } from './chart.js';
import { describeChoice } from './watch.js';

it('calls an expected score the average score, in the tutor, in watch and in the chart', () => {
  const moves = [
    { move: '8', value: 10 },
    { move: '3 5', value: 14, grade: 'bad' },
  ];
  const advice = { goal: 'expected score', unit: 'score', moves, reason: '' };
  const choice = { move: '3 5', moves: ['8', '3 5'], verdict: 'mistake', reason: '' };
  expect(objectToMove(shutTheBox, advice, '3 5')).toContain('your average score');
  expect(describeChoice(shutTheBox, choice, advice, 200).join(' ')).toContain('Your average score');
  expect(JSON.stringify(reportChart(shutTheBox, { ...advice, title: '', rows: [] }))).toContain('Average score');
});
