import type { Context } from './context.js';
import { openScreen } from './open-screen.js';

/** Opens the main menu, on the screen or in plain mode. */
export async function openMenu(context: Context): Promise<void> {
  if (context.wantsScreen) return openScreen(context);
  const { runPlainMenu } = await import('../plain/menu.js');
  return runPlainMenu(context.services, context.shell);
}
