import { signal, type Signal } from '@preact/signals-core';
import { afterPaint } from '../after-paint.ts';

/**
 * Spreads a screen's first render over several frames, so that a slow phone shows the top of the
 * page early and keeps responding.
 */
export class StagedRender<Section> {
  readonly #pendingSections: Signal<readonly Section[]>;

  constructor(sections: readonly Section[]) {
    this.#pendingSections = signal(sections);
  }

  /** Reactive. */
  isShown(section: Section): boolean {
    return !this.#pendingSections.value.includes(section);
  }

  /** Shows the sections in order, one in each frame. Resolves when the last has been painted. */
  async showAll(): Promise<void> {
    await afterPaint();
    while (this.#pendingSections.value.length) {
      this.#pendingSections.value = this.#pendingSections.value.slice(1);
      await afterPaint();
    }
  }
}
