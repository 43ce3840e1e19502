import { Failure } from '../../match/errors.js';
import type { GameRecord } from '../../match/record.js';
import { Session } from '../../match/session.js';
import type { Host } from '../host.js';
import { PageScreen } from './page.js';
import { PlayScreen } from './play.js';

/** Sits down to a game straight above the menu, so that no list underneath goes stale, or says why it cannot be played. */
export function sitDown(host: Host, record: () => GameRecord): void {
  try {
    const session = new Session(host.club, record());
    host.toMenu();
    host.open(<PlayScreen session={session} />);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    host.open(<PageScreen title="Cannot play" report={[{ text: error.message }]} />);
  }
}
