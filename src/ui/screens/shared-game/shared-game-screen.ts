import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { nextTask } from '../../../lib/next-task.ts';
import { parseShareCode } from '../../../review/sharing.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import { linkErrorPage } from '../../parts/link-error.ts';
import '../../parts/review/review.ts';
import { screenWrapperStyles } from '../../parts/styles/wrapper.styles.ts';
import { t } from '../../text/messages.ts';

/** Opens the review of a game shared by link. The game is not stored. */
@customElement('bs-shared-game')
export class SharedGameScreen extends AppElement {
  @property() code = '';

  /** From 0 to 1, while a long game is being read. */
  @state() private progress: number | undefined;

  readonly #shared = loadingTask(
    this,
    () => [this.code],
    async ([code]) => {
      const shared = await parseShareCode(code, (fraction) => (this.progress = fraction));
      // Replaying the game and rendering its review would together block a slow phone for too long.
      await nextTask();
      return shared;
    },
  );

  static override styles = [
    screenWrapperStyles,
    css`
      label {
        display: grid;
        gap: 0.5rem;
        margin: auto;
      }
      progress {
        width: 100%;
        accent-color: var(--accent);
      }
    `,
  ];

  protected override render(): unknown {
    const shared = this.#shared.value;
    if (!shared)
      return this.progress === undefined
        ? nothing
        : html`<label>${t('share.opening')}<progress value=${this.progress}></progress></label>`;
    if (!shared.ok) return linkErrorPage(shared.error);
    const { game, side, hints = 0 } = shared.value;
    const perspective = { side, usesPlayerNames: true, names: game.header.names };
    return html`<bs-review
      fromSharedLink
      .game=${game}
      .perspective=${perspective}
      .hints=${hints}
    ></bs-review>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shared-game': SharedGameScreen;
  }
}
