import { Failure } from '../../core/errors.js';
import { Session } from '../../core/play/session.js';
import type { GameRecord } from '../../core/records/record.js';
import { useServices } from '../context.js';
import { useNavigation } from '../navigation.js';

/** Starts a game straight above the menu, so that no list underneath goes stale, or says why it cannot be played. */
export function useStartGame(): (record: () => GameRecord) => void {
  const services = useServices();
  const { open, toMenu } = useNavigation();
  return (record) => {
    try {
      const session = new Session(services, record());
      toMenu();
      open({ screen: 'play', session });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      open({ screen: 'page', title: 'Cannot play', report: [{ text: error.message }] });
    }
  };
}
