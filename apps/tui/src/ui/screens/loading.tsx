import { type ReactNode, useState } from 'react';
import { Failure } from '../../core/errors.js';
import { Job, type Task } from '../../core/task.js';
import { Screen } from '../components/screen.js';
import { Lines } from '../components/text.js';
import { progressBar, useJob } from '../components/use-job.js';
import { useLayout } from '../context.js';
import { PageScreen } from './page.js';

interface LoadingProps<Value> {
  readonly title: string;
  readonly label: string;
  task(): Task<Value>;
  children(value: Value): ReactNode;
}

// Work that is done within this never shows a progress bar.
const HEAD_START_MS = 40;

function started<Value>(task: Task<Value>): { job: Job<Value>; error?: unknown } {
  const job = new Job(task);
  try {
    job.work(HEAD_START_MS);
    return { job };
  } catch (error) {
    return { job, error };
  }
}

/** A progress bar that Esc can leave, and then the screen that needed the work. */
export function Loading<Value>({ title, label, task, children }: LoadingProps<Value>): ReactNode {
  const layout = useLayout();
  const [{ job, error: early }] = useState(() => started(task()));
  const { progress, result, error = early } = useJob(early ? undefined : job);
  if (error instanceof Failure) return <PageScreen title={title} report={[{ text: error.message }]} />;
  if (error) throw error;
  if (result !== undefined) return children(result);
  return (
    <Screen title={title} bindings={[]}>
      <Lines
        marginTop={(layout.height >> 1) - 1}
        alignItems="center"
        lines={[progressBar(label, progress, layout.textWidth)]}
      />
    </Screen>
  );
}
