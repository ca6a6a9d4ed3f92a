import type { Notice } from '../ui/parts/notices.ts';

export type Topic = 'offline' | 'update' | 'storage' | 'computer' | 'loading';

/** The notices on show, at most one on each topic. */
export class NoticeBoard {
  readonly #posted = new Map<Topic, Notice>();
  readonly #dismissed = new WeakSet<Notice>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get notices(): Notice[] {
    return [...this.#posted.values()].filter((notice) => !this.#dismissed.has(notice));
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

  dismiss(notice: Notice): void {
    this.#dismissed.add(notice);
    this.#changed();
  }
}
