import { box } from './box/module.js';
import type { GameModule } from './define-game.js';
import { eyes } from './eyes/module.js';

export const GAME_MODULES: readonly GameModule[] = [box, eyes];
