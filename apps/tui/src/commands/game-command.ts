import type { GameCommand } from '../core/contract/commands.js';
import type { Game, HouseRule, Rules } from '../core/contract/game.js';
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

/** The flags as text, and the house rules that they make. */
export function givenTo(game: Game, command: Offer, flags: Flags): [Record<string, string | undefined>, Rules] {
  const texts = Object.fromEntries(Object.entries(flags).map(([name, value]) => [name, value?.toString()]));
  return [texts, rulesFromFlags(game, rulesThatBear(game, command), flags)];
}

export function answerTo<Answer>(
  { services, shell }: Context,
  game: Game,
  command: GameCommand<Answer>,
  flags: Flags,
): Promise<Answer> {
  return shell.wait('Working out the odds', command.answer(...givenTo(game, command, flags), services.solverCache));
}
