import { use, useEffect, useState } from 'react';
import { Job, type Task } from '../../core/task.js';
import { ActiveContext } from '../context.js';

// Short enough that a key never waits long for its turn.
const SLICE_MS = 4;
const STEPS_OF_A_BAR = 50;

export interface JobState<Value> {
  readonly progress: number;
  readonly result?: Value | undefined;
  /** What the job threw. */
  readonly error?: unknown;
}

/** How far a job had got when its screen was last drawn. */
interface Shown<Value> extends JobState<Value> {
  readonly job: Job<Value>;
}

/** Works for one slice. The progress is rounded to what a bar can show. */
function workOneSlice<Value>(job: Job<Value>): Shown<Value> {
  try {
    const result = job.work(SLICE_MS);
    return { job, result, progress: Math.ceil(job.progress * STEPS_OF_A_BAR) / STEPS_OF_A_BAR };
  } catch (error) {
    return { job, progress: 0, error };
  }
}

const hasEnded = ({ result, error }: JobState<unknown>): boolean => result !== undefined || error !== undefined;

/** Works on a job between keys while its screen is in front. */
export function useJob<Value>(job: Job<Value> | undefined): JobState<Value> {
  const isActive = use(ActiveContext);
  const [shown, setShown] = useState<Shown<Value>>();
  const state: JobState<Value> = shown && shown.job === job ? shown : { progress: job?.progress ?? 0 };
  // A job that was done before it got here needs no slice, and so no second drawing of the screen.
  const isDone = hasEnded(state) || job?.result !== undefined;
  useEffect(() => {
    if (!job || !isActive || isDone) return undefined;
    let lastProgress = 0;
    let timer = setImmediate(function work() {
      const next = workOneSlice(job);
      if (!hasEnded(next)) timer = setImmediate(work);
      if (hasEnded(next) || next.progress !== lastProgress) setShown(next);
      lastProgress = next.progress;
    });
    return () => clearImmediate(timer);
  }, [job, isActive, isDone]);
  // Someone else may have finished the job since the last slice.
  return { progress: state.progress, error: state.error, result: job?.result };
}

// Work that is done within this never shows a progress bar.
const HEAD_START_MS = 40;

export interface StartedJob<Value> {
  readonly job: Job<Value>;
  /** What it threw during its head start. */
  readonly error?: unknown;
}

export function startJob<Value>(task: Task<Value>): StartedJob<Value> {
  const job = new Job(task);
  try {
    job.work(HEAD_START_MS);
    return { job };
  } catch (error) {
    return { job, error };
  }
}

/** Goes on with a job after its head start, unless it failed there. */
export function useStartedJob<Value>({ job, error }: StartedJob<Value>): JobState<Value> {
  const state = useJob(error ? undefined : job);
  return { ...state, error: error ?? state.error };
}
