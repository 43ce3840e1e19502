/** Keeps the last few things that were costly to make. */
export class Recent<Value> {
  readonly #kept = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** What is kept under this key. If there is nothing, it is made, and the thing that was used longest ago may go. */
  get(key: string, make: () => Value): Value {
    const value = this.#kept.get(key) ?? make();
    // A map keeps its keys in the order in which they were added, so this moves the key to the end.
    this.#kept.delete(key);
    this.#kept.set(key, value);
    const [oldest] = this.#kept.keys();
    if (oldest !== undefined && this.#kept.size > this.#most) this.#kept.delete(oldest);
    return value;
  }
}
