import { plainMenu } from '../plain/menu.js';
import { type Definition, TABLE_FLAGS } from './define.js';
import { openScreen } from './sit-down.js';

export const menu: Definition = {
  description: 'Dice games with a coach that knows the exact odds. With no command, opens the menu.',
  example: 'box --seed otter',
  flags: TABLE_FLAGS,
  run: (context) => (context.wantsScreen ? openScreen(context, {}) : plainMenu(context.club, context.shell)),
};
