import type { GameCommand } from '../core/contract/commands.js';
import type { Game, HouseRule } from '../core/contract/game.js';
import type { Context, Flags } from './context.js';
import { DISPLAY_FLAGS, JSON_FLAG } from './define.js';
import { houseRuleFlags, rulesFromFlags } from './rule-flags.js';

type Offer = Pick<GameCommand<unknown>, 'flags' | 'houseRules'>;

const rulesThatBear = (game: Game, command: Offer): HouseRule[] =>
  game.houseRules.filter(({ key }) => command.houseRules.includes(key));

export function gameCommandFlags(game: Game, command: Offer, own: Record<string, string> = {}): Record<string, string> {
  return {
    ...command.flags,
    ...own,
    ...houseRuleFlags(game, rulesThatBear(game, command)),
    ...DISPLAY_FLAGS,
    ...JSON_FLAG,
  };
}

export function answerTo<Answer>(
  { services, shell }: Context,
  game: Game,
  command: GameCommand<Answer>,
  flags: Flags,
): Promise<Answer> {
  const texts = Object.fromEntries(Object.entries(flags).map(([name, value]) => [name, value?.toString()]));
  return shell.wait(
    'Working out the odds',
    command.answer(texts, rulesFromFlags(game, rulesThatBear(game, command), flags), services.solverCache),
  );
}
