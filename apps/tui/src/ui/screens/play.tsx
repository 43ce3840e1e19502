import { type ReactNode, use, useEffect, useMemo } from 'react';
import { loadSoloPar } from '../../core/analysis/load-review.js';
import { parSoFar } from '../../core/analysis/par.js';
import type { GameEvent } from '../../core/contract/game.js';
import type { Session } from '../../core/play/session.js';
import { moverOf, needOf, stateOf } from '../../core/records/match.js';
import { chooseWording } from '../../core/settings/settings.js';
import { Job } from '../../core/task.js';
import { diceText, rulesReport, sheetReport, undoneText } from '../../reports/game.js';
import { betweenRoundsText } from '../../reports/result.js';
import { type Rich, toned } from '../../text/rich.js';
import { type Board, makeScene, type Scene } from '../board/board.js';
import { BoardView, boardTakesGap } from '../board/board-view.js';
import { usePopup } from '../components/popup.js';
import { Screen } from '../components/screen.js';
import { useJob } from '../components/use-job.js';
import { useStateFor } from '../components/use-state-for.js';
import { ActiveContext, useBoard, useLayout, useServices, useSettings } from '../context.js';
import type { Binding, KeyHelp } from '../input/bindings.js';
import type { Controls } from '../input/buttons.js';
import { useNavigation } from '../navigation.js';
import { isBusy, isGuarded, progressOf } from '../play/pacing.js';
import { faceControls, noFacesTyped, type TypedFaces } from '../play/typed-faces.js';
import { useCoach } from '../play/use-coach.js';
import { useEnding } from '../play/use-ending.js';
import { usePacing } from '../play/use-pacing.js';
import { PageScreen } from './page.js';

function sharedKeys(hasCoach: boolean): KeyHelp {
  return [
    ...(hasCoach ? ([['h', 'Ask the coach for a hint']] as const) : []),
    ['u', "Take back the last entry; with the app's dice that counts as coaching"],
    ['s', 'See the score sheet'],
    ['esc  q', 'Open the small menu; quit, with the game saved'],
  ];
}

export function PlayScreen({ session }: { readonly session: Session }): ReactNode {
  const { game } = session.match;
  const board = useBoard(game);
  if (board) return <AtTable session={session} board={board} />;
  return (
    <PageScreen
      title={game.title}
      report={[{ text: `This game is played line by line: boxcars resume ${session.match.record.id}` }]}
    />
  );
}

function AtTable({ session, board }: { readonly session: Session; readonly board: Board }): ReactNode {
  const { open, toMenu, quit } = useNavigation();
  const layout = useLayout();
  const settings = useSettings(useServices().settings);
  const { speed, coach: coachMode } = settings;
  const wording = useMemo(() => chooseWording(settings), [settings]);
  const popup = usePopup();
  const [paced, send] = usePacing({ session, board, speed }, use(ActiveContext) && !popup.bindings);
  const { shown, thrown, now } = paced;
  const { game, record } = shown;
  const [state, need] = [stateOf(shown), needOf(shown)];
  const waitsFor = isBusy(paced) ? undefined : need.type;
  const play = (event: GameEvent): void => send({ type: 'play', event });

  const [movedCursor, moveCursor] = useStateFor<unknown>(state);
  const [typed, type] = useStateFor<TypedFaces>(state);
  const coach = useCoach(session, waitsFor === 'choice' ? state : undefined, play);
  useEffect(() => send({ type: 'coach-loaded' }), [coach.loaded]);
  const end = useEnding(session, waitsFor === 'over' ? shown : undefined);
  const { result: par } = useJob(useMemo(() => new Job(loadSoloPar(session.solverCache, session.match)), [session]));
  const parRow = useMemo(() => (par ? parSoFar(par, shown) : undefined), [par, shown]);
  const parNote = useMemo(() => par && betweenRoundsText(shown, par), [par, shown]);
  const cursor = waitsFor === 'choice' ? (movedCursor ?? board.cursorFor(state, wording)) : undefined;
  const faces =
    waitsFor && need.type === 'roll' && session.hasRealDice ? (typed ?? noFacesTyped(need.dice)) : undefined;

  function controlsNow(): Controls {
    if (!waitsFor)
      return { bindings: [{ keys: ['any'], help: ['any key', 'skip'], run: () => send({ type: 'skip' }) }] };
    if (faces) return faceControls(faces, moverOf(shown), type, play);
    if (waitsFor === 'over') return end.controls;
    if (waitsFor === 'choice')
      return coach.question ?? board.controls(state, cursor, { wording, moveCursor, play: coach.propose });
    return {
      buttons: { labels: ['Roll'], focus: 0 },
      bindings: [
        {
          keys: ['enter', ' ', 'click:die', 'click:button'],
          help: ['enter', 'roll'],
          run: () => send({ type: 'roll' }),
        },
      ],
    };
  }

  const watcher = coachMode === 'off' ? undefined : coach.loaded;
  const chances = useMemo(() => (watcher?.workFor?.(state) ? undefined : watcher?.shares?.(state)), [watcher, state]);
  const atRest = useMemo(() => makeScene(shown), [shown]);
  const scene: Scene = {
    ...atRest,
    incoming: thrown
      ? { faces: thrown.roll, thrown: { progress: progressOf(thrown, now), style: thrown.style } }
      : faces?.faces.some(Boolean)
        ? faces
        : undefined,
    wantsFaces: faces !== undefined,
    cursor,
    wording,
    chances,
    par: parRow,
    intent: paced.intent,
    motion: progressOf(paced.motion, now),
  };

  const help = {
    text: rulesReport(game, record),
    keys: [...board.keys(record, wording), ...sharedKeys(coachMode !== 'off')],
  };
  const hasScores = game.words.sheet(scene.history).length > 0;
  const showSheet = (): void =>
    open({ screen: 'page', title: 'Score sheet', captions: [game.title], report: sheetReport(shown, parRow) });
  const canUndo = session.whyNoUndo() === undefined;
  const undo = (): void => send({ type: 'undo' });
  const pause = (): void =>
    popup.open({
      title: game.title,
      buttons: [
        { label: 'Back to the game', press: () => {} },
        ...(coach.hint ? [{ label: 'Hint', press: coach.hint }] : []),
        ...(canUndo ? [{ label: 'Undo', press: undo }] : []),
        ...(hasScores ? [{ label: 'Score sheet', press: showSheet }] : []),
        { label: 'Help', press: () => open({ screen: 'help', subject: game.title, ...help }) },
        { label: 'Main menu', press: toMenu },
        { label: 'Quit', press: quit },
      ],
    });

  function notesNow(): readonly Rich[] {
    if (waitsFor === 'over') return end.notes;
    if (coach.notes.length > 0) return coach.notes;
    if (paced.undone) return [toned('muted', undoneText(shown, paced.undone))];
    return parNote && waitsFor ? [toned('coach', parNote)] : [];
  }

  const controls = controlsNow();
  const showsResult = !thrown && hasScores && (need.type === 'over' || (need.type === 'roll' && need.opensTurn));
  // Any key but Enter shows that the player has caught up.
  const guarded = (binding: Binding): Binding => ({
    ...binding,
    needsFreshPress: showsResult && (binding.keys.includes('enter') || binding.keys.includes('any')),
    run(key) {
      if (key.name !== 'enter' && isGuarded(paced)) send({ type: 'other-key' });
      if (key.name !== 'enter' || !isGuarded(paced)) binding.run(key);
    },
  });
  const bindings: Binding[] = [
    ...controls.bindings.map(guarded),
    { keys: ['h'], help: ['h', 'hint'], enabled: coach.hint !== undefined, run: () => coach.hint?.() },
    { keys: ['u'], help: ['u', 'undo'], minor: !session.hasRealDice, enabled: canUndo, run: undo },
    {
      keys: ['s'],
      help: hasScores ? ['s', 'scores'] : undefined,
      minor: true,
      enabled: waitsFor !== undefined,
      run: showSheet,
    },
    { keys: ['escape'], help: ['esc', 'menu'], run: pause },
  ];

  return (
    <Screen
      title={game.title}
      captions={[...board.captions(scene), diceText(record)]}
      bindings={popup.bindings ?? bindings}
      overlay={popup.overlay}
      help={help}
      takesGap={boardTakesGap(layout)}
    >
      <BoardView
        board={board}
        game={game}
        match={shown}
        advice={coach.advice}
        scene={scene}
        status={coach.question?.status ?? board.status(scene)}
        controls={controls}
        notes={notesNow()}
        standsStill={waitsFor !== 'over'}
      />
    </Screen>
  );
}
