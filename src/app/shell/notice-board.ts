import { signal } from '@preact/signals-core';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Notice, Notices, Topic } from '../../ui/services.ts';

interface Posted {
  readonly topic: Topic;
  readonly notice: Notice;
  readonly dismissed?: true;
}

/** Keeps the notices, at most one on each topic. */
export class NoticeBoard implements Notices {
  readonly #posted = signal<readonly Posted[]>([]);
  /** A topic is listed once for each call of `suppress` that is still in force. */
  readonly #suppressed = signal<readonly Topic[]>([]);

  /** The notices to show. Reactive. */
  get visible(): Notice[] {
    return this.#posted.value
      .filter(({ topic, dismissed }) => !dismissed && !this.#suppressed.value.includes(topic))
      .map(({ notice }) => notice);
  }

  /** Setting the same message again does not bring back a notice that was dismissed. */
  set(topic: Topic, notice: Notice | undefined): void {
    const posted = this.#posted.peek();
    const before = posted.find((each) => each.topic === topic);
    if (deepEqual(before?.notice.message ?? null, notice?.message ?? null)) return;
    const others = posted.filter((each) => each !== before);
    this.#posted.value = notice ? [...others, { topic, notice }] : others;
  }

  suppress(topic: Topic, until: AbortSignal): void {
    this.#suppressed.value = [...this.#suppressed.peek(), topic];
    until.addEventListener('abort', () => {
      const topics = this.#suppressed.peek();
      this.#suppressed.value = topics.toSpliced(topics.indexOf(topic), 1);
    });
  }

  dismiss(notice: Notice): void {
    this.#posted.value = this.#posted
      .peek()
      .map((each) => (each.notice === notice ? { ...each, dismissed: true } : each));
  }
}
