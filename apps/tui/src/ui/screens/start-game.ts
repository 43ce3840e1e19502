import { Failure } from '../../core/errors.js';
import { Session } from '../../core/play/session.js';
import type { GameRecord } from '../../core/records/record.js';
import { useServices } from '../context.js';
import { useNavigation } from '../navigation.js';

/**
 * Gives a function that starts a game, or says why it cannot be played. The game opens straight above the menu, so
 * that no list under it goes out of date. With `here`, it opens above the screen in front instead.
 */
export function useStartGame(): (makeRecord: () => GameRecord, where?: 'here') => void {
  const services = useServices();
  const { open, toMenu } = useNavigation();
  return (makeRecord, where) => {
    try {
      const session = new Session(services, makeRecord());
      if (where !== 'here') toMenu();
      open({ screen: 'play', session });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      open({ screen: 'page', title: 'Cannot play', report: [{ text: error.message }] });
    }
  };
}
