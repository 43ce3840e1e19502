import { Box } from 'ink';
import { type ReactNode, use, useMemo, useState } from 'react';
import { ENOUGH_CHOICES, LEVELS, RECENT_CHOICES } from '../../core/analysis/accuracy.js';
import { loadCountable, peopleCounted } from '../../core/analysis/counted-games.js';
import { profileOf } from '../../core/learn/profile.js';
import { withLearners } from '../../core/learn/progress.js';
import { puzzleQuiz } from '../../core/learn/puzzle-quiz.js';
import { range } from '../../core/lists.js';
import type { SavedGame } from '../../core/records/summary.js';
import { NOTHING_COUNTED, ruleSetsReport } from '../../reports/rule-sets.js';
import { hasStatistics, panelsOf } from '../../reports/statistics.js';
import { counted, percent } from '../../text/phrases.js';
import { type Block, layOut } from '../../text/report.js';
import { type Rich, richWidth } from '../../text/rich.js';
import { ButtonRow, buttonLines } from '../components/button.js';
import { CanvasBox } from '../components/canvas-box.js';
import { Screen } from '../components/screen.js';
import { ScrollList } from '../components/scroll-list.js';
import { Line } from '../components/text.js';
import { ActiveContext, useCourses, useLayout, useServices, useSettings } from '../context.js';
import { type Button, buttonRow } from '../input/buttons.js';
import { nextPerson, upAndDown } from '../input/movement.js';
import { clamp, trayWidthIn } from '../layout.js';
import { useNavigation } from '../navigation.js';
import { drawSkill } from '../pictures/level.js';
import { Loading } from './loading.js';
import { PageScreen } from './page.js';

const HELP = {
  text: [
    {
      text: `Accuracy is 100% for perfect choices and 0% for choosing blindly, so the dice cannot change it. Your level comes from your last ${RECENT_CHOICES} choices without coaching, once there are ${ENOUGH_CHOICES}.`,
    },
    { table: [['Level', 'From'], ...LEVELS.map(({ name, from }) => [name, percent(from, 0)])], align: 'lr' },
    {
      text: 'Par is what perfect play makes of the same dice: its score when you play alone, and otherwise whether it wins.',
    },
    {
      text: 'Games count from whichever seat you sat in. Scripted games are left out, and so is practice: any game on dice that you have finished before.',
    },
  ],
};

const NARROWEST_PANEL = 23;
const PANEL_GAP = 2;

/** Panels side by side, in as many rows of them as it takes. */
function tiled(panels: readonly (readonly Block[])[], width: number): Rich[] {
  const across = clamp(Math.floor((width + PANEL_GAP) / (NARROWEST_PANEL + PANEL_GAP)), 1, Math.max(2, panels.length));
  const pitch = Math.floor((width + PANEL_GAP) / across);
  const laidOut = panels.map((panel) => layOut([panel], { width: pitch - PANEL_GAP }));
  return range(0, Math.ceil(panels.length / across) - 1).flatMap((row) => {
    const beside = laidOut.slice(row * across, (row + 1) * across);
    const lines = range(0, Math.max(...beside.map(({ length }) => length)) - 1).map((y) =>
      beside.map(({ [y]: line = '' }, column) => [
        line,
        ' '.repeat(column < beside.length - 1 ? Math.max(0, pitch - richWidth(line)) : 0),
      ]),
    );
    return row === 0 ? lines : ['', ...lines];
  });
}

function PersonByPerson({ games }: { readonly games: readonly SavedGame[] }): ReactNode {
  const [layout, { open }] = [useLayout(), useNavigation()];
  const [services, courses, isActive] = [useServices(), useCourses(), use(ActiveContext)];
  const settings = useSettings(services.settings);
  const people = useMemo(() => withLearners(services, peopleCounted(games, settings)), [games, services, settings]);
  const [at, choosePerson] = useState(0);
  const [focus, moveTo] = useState(0);
  const [wanted, scrollTo] = useState(0);
  const person = people[at] ?? settings.name;
  // Training moves the puzzle rating, so it is looked at again on the way back.
  const profile = useMemo(
    () => profileOf(isActive ? games : [], services, person),
    [games, services, person, isActive],
  );
  const { gap, inset } = layout;
  const width = trayWidthIn(layout);
  const textWidth = width - 2 * inset;
  const lines = useMemo(() => tiled(panelsOf(profile), textWidth - 2), [profile, textWidth]);
  const next = (): void => choosePerson((at + 1) % people.length);
  if (!hasStatistics(profile))
    return (
      <PageScreen
        title="Statistics"
        captions={[person]}
        report={[{ text: NOTHING_COUNTED }]}
        help={HELP}
        bindings={[nextPerson(people.length, next)]}
      />
    );
  const { weakness } = profile;
  const course = courses.find(({ game }) => game === weakness?.game);
  const train =
    course && ((): void => open({ screen: 'quiz', quiz: puzzleQuiz({ services, course, person }, weakness?.theme) }));
  const actions: Button[] = [
    ...(train ? [{ label: 'Train that mistake', press: train }] : []),
    {
      label: 'Rules and dice',
      press: () =>
        open({
          screen: 'page',
          title: 'Rules and dice',
          captions: [person],
          report: ruleSetsReport(profile.games, settings),
        }),
    },
    ...(people.length > 1 ? [{ label: 'Next person', press: next }] : []),
  ];
  const { buttons, bindings } = buttonRow(actions, Math.min(focus, actions.length - 1), moveTo);
  const room = layout.height - (buttons ? buttonLines(buttons, textWidth) : 0) - 3 * gap;
  const rows = Math.min(lines.length, room - (room >= 16 ? 8 : 5));
  const count = lines.length - rows + 1;
  const top = Math.min(wanted, count - 1);
  return (
    <Screen
      title="Statistics"
      captions={[person, counted(profile.games.length, 'game')]}
      help={HELP}
      bindings={[
        upAndDown({ at: top, count, meaning: 'scroll', page: rows, moveTo: scrollTo }),
        ...bindings,
        nextPerson(people.length, next),
      ]}
    >
      <Box width={width} alignSelf="center" flexDirection="column" flexShrink={0}>
        <CanvasBox
          height={Math.min(room - rows, Math.max(10, width >> 2, room - rows - (layout.rows >> 3)))}
          draw={(canvas) => drawSkill(canvas, profile.skill)}
        />
        <Box marginX={inset} marginTop={gap} rowGap={gap} flexDirection="column" flexShrink={0}>
          <ScrollList count={lines.length} rows={rows} top={top}>
            {(index) => <Line text={lines[index] ?? ''} />}
          </ScrollList>
          {buttons && <ButtonRow {...buttons} />}
        </Box>
      </Box>
    </Screen>
  );
}

export function StatisticsScreen(): ReactNode {
  const services = useServices();
  return (
    <Loading title="Statistics" label="Reading games" task={() => loadCountable(services)}>
      {(games) => <PersonByPerson games={games} />}
    </Loading>
  );
}
