import { Failure } from '../../core/errors.js';
import { Session } from '../../core/play/session.js';
import type { GameRecord } from '../../core/records/record.js';
import { useServices } from '../context.js';
import { useNavigation } from '../navigation.js';

/** Starts a game, or says why it cannot be played. Unless it is opened `here`, it is straight above the menu, so that no list underneath goes stale. */
export function useStartGame(): (record: () => GameRecord, where?: 'here') => void {
  const services = useServices();
  const { open, toMenu } = useNavigation();
  return (record, where) => {
    try {
      const session = new Session(services, record());
      if (!where) toMenu();
      open({ screen: 'play', session });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      open({ screen: 'page', title: 'Cannot play', report: [{ text: error.message }] });
    }
  };
}
