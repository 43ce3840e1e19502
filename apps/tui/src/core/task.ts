/** Long work in short slices. It yields its progress, from 0 to 1. */
export type Task<Value> = Generator<number, Value>;

/** A task that has been started. Several callers may share it, and each may do some of the work. */
export class Job<Value> {
  progress = 0;
  /** Undefined until the task is done. */
  result: Value | undefined;
  readonly #task: Task<Value>;

  constructor(task: Task<Value>) {
    this.#task = task;
  }

  /** Does at least one slice, and more until this much time has passed. Gives the result if the task is done. */
  work(milliseconds = 0): Value | undefined {
    const deadline = performance.now() + milliseconds;
    while (this.result === undefined) {
      const step = this.#task.next();
      // A generator that has thrown says from then on that it is done, with no value.
      if (step.done && step.value === undefined) throw new Error('This work has already failed once.');
      if (step.done) this.result = step.value;
      else this.progress = step.value;
      if (performance.now() >= deadline) break;
    }
    return this.result;
  }

  /** The rest of this job, as a part of another task. */
  *rest(): Task<Value> {
    for (;;) {
      const result = this.work();
      if (result !== undefined) return result;
      yield this.progress;
    }
  }
}

/** A task that needs no slices. */
export function* atOnce<Value>(compute: () => Value): Task<Value> {
  // The linter wants every generator to yield. This yields nothing.
  yield* [];
  return compute();
}

/** Does a task here and now, for work that is known to be short. */
export function finish<Value>(task: Task<Value>): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Puts off some work until it is first asked for, and then does it only once. */
export function lazily<Value>(compute: () => Value): () => Value {
  let known: Value | undefined;
  return () => {
    known ??= compute();
    return known;
  };
}
