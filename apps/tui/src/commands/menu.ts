import { plainMenu } from '../plain/menu.js';
import { type Definition, PLAY_FLAGS } from './define.js';
import { openScreen } from './start-game.js';

export const menu: Definition = {
  description: 'Dice games with a coach that knows the exact odds. With no command, opens the menu.',
  example: 'box --seed otter',
  flags: PLAY_FLAGS,
  run: (context) => (context.wantsScreen ? openScreen(context) : plainMenu(context.services, context.shell)),
};
