import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { centreIn } from '../art/centre.js';
import { writeProgressBar } from '../components/progress-bar.js';
import { Screen } from '../components/screen.js';
import { Lines } from '../components/text.js';
import { type StartedJob, startJob, useStartedJob } from '../components/use-job.js';
import { useLayout } from '../context.js';
import { PageScreen } from './page.js';

interface WaitingProps<Value> {
  readonly title: string;
  readonly label: string;
  readonly start: StartedJob<Value>;
  children(value: Value): ReactNode;
}

/** A progress bar that Esc can leave, and then the screen that needed the work. */
export function Waiting<Value>({ title, label, start, children }: WaitingProps<Value>): ReactNode {
  const layout = useLayout();
  const { progress, result, error } = useStartedJob(start);
  if (error instanceof Failure) return <PageScreen title={title} report={[{ text: error.message }]} />;
  if (error) throw error;
  if (result !== undefined) return children(result);
  return (
    <Screen title={title} bindings={[]}>
      <Lines
        marginTop={centreIn(layout.height, 1)}
        alignItems="center"
        lines={[writeProgressBar(label, progress, layout.textWidth)]}
      />
    </Screen>
  );
}

interface LoadingProps<Value> extends Omit<WaitingProps<Value>, 'start'> {
  task(): Task<Value>;
}

/** Starts a task once, and waits for it. */
export function Loading<Value>({ task, ...waiting }: LoadingProps<Value>): ReactNode {
  const [start] = useState(() => startJob(task()));
  return <Waiting {...waiting} start={start} />;
}
