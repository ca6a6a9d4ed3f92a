/**
 * A link is closed when more messages than this are unread. The longest record, which may arrive
 * all at once, has fewer entries.
 */
export const MAX_UNREAD = 4096;

/** Items in order of arrival, for one reader. */
export class AsyncQueue<T> {
  readonly #items: T[] = [];
  #wake: (() => void) | undefined;
  #closed = false;

  get size(): number {
    return this.#items.length;
  }

  put(item: T): void {
    if (this.#closed) return;
    this.#items.push(item);
    this.#wake?.();
  }

  /** Resolves to the next item without taking it, or to `undefined` once the queue is closed and empty. */
  async peek(): Promise<T | undefined> {
    while (this.#items.length === 0 && !this.#closed)
      await new Promise<void>((wake) => (this.#wake = wake));
    return this.#items[0];
  }

  async take(): Promise<T | undefined> {
    await this.peek();
    return this.#items.shift();
  }

  close(): void {
    this.#closed = true;
    this.#wake?.();
  }
}
