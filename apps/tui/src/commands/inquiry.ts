import type { Game, HouseRule } from '../match/game.js';
import type { Inquiry } from '../match/inquiry.js';
import type { Context, Flags } from './context.js';
import { DISPLAY_FLAGS, houseRuleFlags, JSON_FLAG, rulesFromFlags } from './define.js';

const rulesThatBear = (game: Game, inquiry: Inquiry<unknown>): HouseRule[] =>
  game.houseRules.filter(({ key }) => inquiry.houseRules.includes(key));

export function inquiryFlags(
  game: Game,
  inquiry: Inquiry<unknown>,
  own: Record<string, string> = {},
): Record<string, string> {
  return { ...inquiry.flags, ...own, ...houseRuleFlags(rulesThatBear(game, inquiry)), ...DISPLAY_FLAGS, ...JSON_FLAG };
}

export function inquire<Answer>(
  { club, shell }: Context,
  game: Game,
  inquiry: Inquiry<Answer>,
  flags: Flags,
): Promise<Answer> {
  const texts = Object.fromEntries(Object.entries(flags).map(([name, value]) => [name, value?.toString()]));
  return shell.wait(
    'Working out the odds',
    inquiry.answer(texts, rulesFromFlags(rulesThatBear(game, inquiry), flags), club.tables),
  );
}
