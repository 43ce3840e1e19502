import { menuPlainly } from '../plain/menu.js';
import { type Definition, PLAY_FLAGS } from './define.js';
import { openScreen } from './open-screen.js';

export const menu: Definition = {
  description: 'Dice games with a coach that knows the exact odds. With no command, opens the menu.',
  example: 'box --seed otter',
  flags: PLAY_FLAGS,
  run: (context) => (context.wantsScreen ? openScreen(context) : menuPlainly(context.services, context.shell)),
};
