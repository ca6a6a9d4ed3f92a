import { signal } from '@preact/signals-core';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Notice, Notices, NoticeTopic } from '../../ui/services.ts';

interface PostedNotice {
  readonly topic: NoticeTopic;
  readonly notice: Notice;
  readonly dismissed?: true;
}

/**
 * Keeps the notices (messages about the app itself, such as "a new version is ready"), at most one
 * on each topic.
 */
export class NoticeBoard implements Notices {
  readonly #postedNotices = signal<readonly PostedNotice[]>([]);
  /** A topic is listed once for each call of `suppress` that is still in force. */
  readonly #suppressedTopics = signal<readonly NoticeTopic[]>([]);

  /** The notices to show. Reactive. */
  get visible(): Notice[] {
    return this.#postedNotices.value
      .filter(({ topic, dismissed }) => !dismissed && !this.#suppressedTopics.value.includes(topic))
      .map(({ notice }) => notice);
  }

  /** Setting the same message again does not bring back a notice that was dismissed. */
  set(topic: NoticeTopic, notice: Notice | undefined): void {
    const postedNotices = this.#postedNotices.peek();
    const previousPost = postedNotices.find((each) => each.topic === topic);
    if (deepEqual(previousPost?.notice.message ?? null, notice?.message ?? null)) return;
    const others = postedNotices.filter((each) => each !== previousPost);
    this.#postedNotices.value = notice ? [...others, { topic, notice }] : others;
  }

  suppress(topic: NoticeTopic, until: AbortSignal): void {
    this.#suppressedTopics.value = [...this.#suppressedTopics.peek(), topic];
    until.addEventListener('abort', () => {
      const topics = this.#suppressedTopics.peek();
      this.#suppressedTopics.value = topics.toSpliced(topics.indexOf(topic), 1);
    });
  }

  dismiss(notice: Notice): void {
    this.#postedNotices.value = this.#postedNotices
      .peek()
      .map((each) => (each.notice === notice ? { ...each, dismissed: true } : each));
  }
}
