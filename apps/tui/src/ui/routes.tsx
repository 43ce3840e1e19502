import type { ReactNode } from 'react';
import type { Route } from './navigation.js';
import { CardLoader } from './screens/card.js';
import { HelpScreen } from './screens/help.js';
import { HistoryLoader } from './screens/history.js';
import { PageScreen } from './screens/page.js';
import { PlayScreen } from './screens/play.js';
import { PracticeLoader } from './screens/practice.js';
import { ReviewLoader } from './screens/review.js';
import { SettingsScreen } from './screens/settings.js';
import { SetupScreen } from './screens/setup.js';
import { StatisticsScreen } from './screens/statistics.js';
import { TodayScreen } from './screens/today.js';

/** The screen for a route. All of these are loaded after the menu is drawn. */
export function screenFor(route: Route): ReactNode {
  switch (route.screen) {
    case 'setup':
      return <SetupScreen game={route.game} />;
    case 'play':
      return <PlayScreen session={route.session} />;
    case 'review':
      return <ReviewLoader saved={route.saved} seat={route.seat} />;
    case 'practice':
      return <PracticeLoader saved={route.saved} seat={route.seat} />;
    case 'card':
      return <CardLoader saved={route.saved} />;
    case 'today':
      return <TodayScreen />;
    case 'history':
      return <HistoryLoader />;
    case 'statistics':
      return <StatisticsScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'page':
      return <PageScreen {...route} />;
    case 'help':
      return <HelpScreen {...route} />;
  }
}
