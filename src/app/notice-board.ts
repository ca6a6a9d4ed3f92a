import type { Notice } from '../ui/parts/notices.ts';

export type Topic = 'offline' | 'update' | 'storage' | 'computer' | 'loading' | 'friend' | 'lobby';

/** The notices on show, at most one on each topic. */
export class NoticeBoard {
  readonly #posted = new Map<Topic, Notice>();
  readonly #dismissed = new WeakSet<Notice>();
  readonly #heldBack = new Map<AbortSignal, Topic>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get notices(): Notice[] {
    const held = [...this.#heldBack.values()];
    return [...this.#posted].flatMap(([topic, notice]) =>
      held.includes(topic) || this.#dismissed.has(notice) ? [] : notice,
    );
  }

  /** Posting the same words again does not bring back a notice that was dismissed. */
  post(topic: Topic, notice: Notice): void {
    if (this.#posted.get(topic)?.text === notice.text) return;
    this.#posted.set(topic, notice);
    this.#changed();
  }

  withdraw(topic: Topic): void {
    if (this.#posted.delete(topic)) this.#changed();
  }

  /** Keeps a topic off the screen until the signal aborts. */
  holdBack(topic: Topic, signal: AbortSignal): void {
    this.#heldBack.set(signal, topic);
    signal.addEventListener('abort', () => {
      this.#heldBack.delete(signal);
      this.#changed();
    });
    this.#changed();
  }

  dismiss(notice: Notice): void {
    this.#dismissed.add(notice);
    this.#changed();
  }
}
