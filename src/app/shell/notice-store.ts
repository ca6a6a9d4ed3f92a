import { signal } from '@preact/signals-core';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Notice, Notices, NoticeTopic } from '../../ui/services.ts';

interface NoticeEntry {
  readonly topic: NoticeTopic;
  readonly notice: Notice;
  readonly dismissed?: true;
}

/**
 * Keeps the notices (messages about the app itself, such as "a new version is ready"), at most one
 * on each topic.
 */
export class NoticeStore implements Notices {
  readonly #entries = signal<readonly NoticeEntry[]>([]);
  /** A topic is listed once for each call of `suppress` that is still in force. */
  readonly #suppressedTopics = signal<readonly NoticeTopic[]>([]);

  /** The notices to show. Reactive. */
  get visible(): Notice[] {
    return this.#entries.value
      .filter(({ topic, dismissed }) => !dismissed && !this.#suppressedTopics.value.includes(topic))
      .map(({ notice }) => notice);
  }

  /** Setting the same message again does not bring back a notice that was dismissed. */
  set(topic: NoticeTopic, notice: Notice | undefined): void {
    const entries = this.#entries.peek();
    const existingEntry = entries.find((each) => each.topic === topic);
    if (deepEqual(existingEntry?.notice.message ?? null, notice?.message ?? null)) return;
    const others = entries.filter((each) => each !== existingEntry);
    this.#entries.value = notice ? [...others, { topic, notice }] : others;
  }

  suppress(topic: NoticeTopic, until: AbortSignal): void {
    this.#suppressedTopics.value = [...this.#suppressedTopics.peek(), topic];
    until.addEventListener('abort', () => {
      const topics = this.#suppressedTopics.peek();
      this.#suppressedTopics.value = topics.toSpliced(topics.indexOf(topic), 1);
    });
  }

  dismiss(notice: Notice): void {
    this.#entries.value = this.#entries
      .peek()
      .map((each) => (each.notice === notice ? { ...each, dismissed: true } : each));
  }
}
