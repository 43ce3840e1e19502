import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { shareLine } from '../../match/daily.js';
import { moverOf, needOf, stateOf } from '../../match/match.js';
import { rematch } from '../../match/new-record.js';
import { reviewOf } from '../../match/review.js';
import { Session } from '../../match/session.js';
import { firstPerson, peopleIn } from '../../match/setup.js';
import { diceText, rulesReport, sheetReport } from '../../reports/game.js';
import { judgementOf } from '../../reports/review.js';
import { type Rich, toned } from '../../text/rich.js';
import { usePopup } from '../components/popup.js';
import { Screen } from '../components/screen.js';
import { useRedraw } from '../components/use-redraw.js';
import { ActiveContext, type Host, useHost } from '../host.js';
import type { Binding } from '../input/bindings.js';
import { type Button, buttonFace, buttonRow, type Controls } from '../input/buttons.js';
import { blankEntry, type Entry, faceEntry } from '../table/face-entry.js';
import { Pacer } from '../table/pacer.js';
import type { Scene, Table } from '../table/table.js';
import { TableView } from '../table/table-view.js';
import { useCoach } from '../table/use-coach.js';
import { usePerStep } from '../table/use-per-step.js';
import { HelpScreen, type KeyHelp } from './help.js';
import { PageScreen } from './page.js';
import { ReviewLoader } from './review.js';

function sharedKeys(hasCoach: boolean): KeyHelp {
  return [
    ...(hasCoach ? ([['h', 'Ask the coach for a hint']] as const) : []),
    ['s', 'See the score sheet, once there are scores'],
    ['esc  q', 'Open the small menu; quit, with the game saved'],
  ];
}

function endButtons(host: Host, session: Session): Button[] {
  const { game, record } = session.match;
  const again = (dice: 'new' | 'same'): void =>
    host.replace(<PlayScreen session={new Session(host.club, rematch(game, record, dice))} />);
  const review: Button = {
    label: 'Review',
    shortcut: ['r', 'review'],
    press: () => host.open(<ReviewLoader saved={session.summary()} />),
  };
  return [
    { label: 'Play again', press: () => again('new') },
    ...(session.hasRealDice ? [] : [{ label: 'Same dice again', press: () => again('same') }]),
    ...(game.coach ? [review] : []),
    { label: 'Menu', press: host.toMenu },
  ];
}

/** A daily game's line to share, or else the review's first words. */
function afterword(session: Session, isCoachOn: boolean): Rich[] {
  const { match, coaching } = session;
  const share = shareLine(session.summary());
  if (share) return [toned('muted', share)];
  const isAlone = peopleIn(match.record).length === 1;
  return coaching?.result && isCoachOn && isAlone
    ? [toned('muted', `${judgementOf(reviewOf(match, coaching.result, firstPerson(match.record)))} Review shows why.`)]
    : [];
}

export function PlayScreen({ session }: { readonly session: Session }): ReactNode {
  const { game } = session.match;
  const table = useHost().tableFor(game);
  if (table) return <AtTable session={session} table={table} />;
  return (
    <PageScreen
      title={game.title}
      report={[{ text: `This game is played line by line: boxcars resume ${session.match.record.id}` }]}
    />
  );
}

function AtTable({ session, table }: { readonly session: Session; readonly table: Table }): ReactNode {
  const host = useHost();
  const { backstage, layout } = host;
  const { speed, coach: coachMode } = host.club.settings.get();
  const redraw = useRedraw();
  const [pacer] = useState(() => new Pacer(session, table, speed, redraw));
  const popup = usePopup();
  const { shown, isBusy } = pacer;
  const { game, record } = shown;
  const [state, need] = [stateOf(shown), needOf(shown)];
  const waitsFor = isBusy ? undefined : need.type;

  const [movedCursor, moveCursor] = usePerStep<unknown>(state);
  const [typed, type] = usePerStep<Entry>(state);
  const [endFocus, focusEnd] = useState(0);
  const coach = useCoach(session, waitsFor === 'choice' ? state : undefined, (move) => pacer.play(move));
  const loadedCoach = session.coaching?.result;
  const isRunning = use(ActiveContext) && !popup.bindings;

  // A computer that waits for the coach goes on once it is loaded.
  useEffect(() => {
    backstage.session = session;
    if (isRunning) pacer.run();
    return () => pacer.pause();
  }, [backstage, session, pacer, isRunning, loadedCoach]);

  // The afterword grows once the coach is loaded.
  const closing = useMemo(
    () => (waitsFor === 'over' ? afterword(session, coachMode !== 'off') : undefined),
    [session, waitsFor, coachMode, loadedCoach],
  );

  const cursor = waitsFor === 'choice' ? (movedCursor ?? table.cursorFor(state)) : undefined;
  const entry = !isBusy && need.type === 'roll' && session.hasRealDice ? (typed ?? blankEntry(need.dice)) : undefined;

  function controlsNow(): Controls {
    if (isBusy) return { lines: [], bindings: [{ keys: ['any'], help: ['any key', 'skip'], run: () => pacer.skip() }] };
    if (entry) return faceEntry(entry, moverOf(shown), type, (roll) => pacer.play(roll));
    if (need.type === 'over') return buttonRow(endButtons(host, session), endFocus, focusEnd, layout.textWidth);
    if (need.type === 'choice')
      return (
        coach.question ?? table.controls(state, cursor, { width: layout.textWidth, moveCursor, play: coach.propose })
      );
    return {
      lines: [buttonFace('Roll', true)],
      bindings: [{ keys: ['enter', ' '], help: ['enter', 'roll'], run: () => pacer.roll() }],
    };
  }

  const help = { text: rulesReport(game, record), keys: [...table.keys(record), ...sharedKeys(coachMode !== 'off')] };
  const hasScores = game.words.sheet(state).length > 0;
  const showSheet = (): void =>
    host.open(<PageScreen title="Score sheet" captions={[game.title]} report={sheetReport(shown)} />);
  const pause = (): void =>
    popup.open({
      title: game.title,
      buttons: [
        { label: 'Back to the game', press: () => {} },
        ...(coach.hint ? [{ label: 'Hint', press: coach.hint }] : []),
        ...(hasScores ? [{ label: 'Score sheet', press: showSheet }] : []),
        { label: 'Help', press: () => host.open(<HelpScreen subject={game.title} {...help} />) },
        { label: 'Main menu', press: host.toMenu },
        { label: 'Quit', press: host.quit },
      ],
    });

  const controls = controlsNow();
  const guarded = (binding: Binding): Binding => ({
    ...binding,
    run: (key) => (pacer.isLateSkip(key.name) ? undefined : binding.run(key)),
  });
  const bindings: Binding[] = [
    ...controls.bindings.map(guarded),
    { keys: ['h'], help: ['h', 'hint'], enabled: coach.hint !== undefined, run: () => coach.hint?.() },
    { keys: ['s'], help: ['s', 'scores'], minor: true, enabled: !isBusy && hasScores, run: showSheet },
    { keys: ['escape'], help: ['esc', 'menu'], run: pause },
  ];

  const incoming = pacer.tumbling ?? (entry?.faces.some(Boolean) ? entry : undefined);
  const scene: Scene = {
    state,
    setup: record,
    size: layout.size,
    incoming,
    wantsFaces: entry !== undefined,
    cursor,
    intent: pacer.intent,
    motion: pacer.motion,
  };
  return (
    <Screen
      title={game.title}
      captions={[...table.captions(scene), diceText(record)]}
      bindings={popup.bindings ?? bindings}
      overlay={popup.overlay}
      help={help}
    >
      <TableView
        table={table}
        scene={scene}
        status={coach.question?.status ?? table.status(scene)}
        controls={controls.lines}
        notes={closing ?? coach.notes}
      />
    </Screen>
  );
}
