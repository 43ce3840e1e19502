import { type Face, parseFaces } from '@boxcars/dice';
import type { Game } from '../core/contract/game.js';
import { messageOf, UsageError } from '../core/errors.js';
import { seedFromHex } from '../core/play/challenge.js';
import { freshDice, newRecord } from '../core/play/new-record.js';
import type { DicePlan } from '../core/records/record.js';
import { createSetup } from '../core/settings/setup.js';
import { listOf } from '../text/phrases.js';
import { plainTyping } from '../text/typing.js';
import type { Flags } from './context.js';
import { type Definition, JSON_FLAG, PLAY_FLAGS } from './define.js';
import { houseRuleFlags, rulesFromFlags } from './rule-flags.js';
import { startGame } from './start-game.js';

export function facesFlag(text: string): readonly Face[] {
  try {
    const faces = parseFaces(plainTyping(text));
    if (faces.length === 0) throw new RangeError('None is given.');
    return faces;
  } catch (error) {
    throw new UsageError(`--dice takes faces, such as "1 1 3 4". ${messageOf(error)}`);
  }
}

function diceFrom({ seed, seedHex, dice, realDice }: Flags): DicePlan {
  const given = [
    seed !== undefined && '--seed',
    seedHex !== undefined && '--seed-hex',
    dice !== undefined && '--dice',
    realDice && '--real-dice',
  ].filter((flag) => typeof flag === 'string');
  if (given.length > 1) throw new UsageError(`${listOf(given)} each say where the dice come from. Give only one.`);
  if (typeof seed === 'string') return { kind: 'seeded', seed };
  if (typeof seedHex === 'string') return { kind: 'seeded', seed: seedFromHex(seedHex) };
  if (typeof dice === 'string') return { kind: 'scripted', faces: facesFlag(dice) };
  return realDice ? { kind: 'real' } : freshDice();
}

export const play = (game: Game): Definition => ({
  description: `Play ${game.title}`,
  example: `${game.id} --players "Ada,Bo" --seed otter`,
  flags: {
    '--players <names>': 'the people playing, with commas between',
    ...(game.computers.length > 0 && {
      '--opponent <computer>': listOf(
        game.computers.map(({ name }) => name),
        'or',
      ),
    }),
    ...houseRuleFlags(game, game.houseRules),
    '--seed <text>': 'the same seed gives the same dice',
    '--seed-hex <digits>': 'a seed as a shared challenge spells it',
    '--dice <faces>': 'scripted faces, one for each die thrown, such as "1 1 3 4"',
    '--real-dice': 'throw your own dice and type the faces',
    ...PLAY_FLAGS,
    ...JSON_FLAG,
  },
  run(context, flags) {
    const people =
      typeof flags.players === 'string' ? flags.players.split(',') : [context.services.settings.get().name];
    const setup = createSetup(game, {
      people,
      computer: flags.opponent?.toString(),
      rules: rulesFromFlags(game, game.houseRules, flags),
    });
    return startGame(context, newRecord(game, setup, diceFrom(flags)));
  },
});
