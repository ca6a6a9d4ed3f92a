import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { parseShareCode } from '../../../review/sharing.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import '../../parts/error-page.ts';
import '../../parts/review/review.ts';
import { wrapperStyles } from '../../parts/styles/wrapper.styles.ts';
import { t } from '../../text/messages.ts';

/** Opens the review of a game shared by link. The game is not stored. */
@customElement('bs-shared-game')
export class SharedGameScreen extends AppElement {
  @property() code = '';

  readonly #shared = loadingTask(
    this,
    () => [this.code],
    ([code]) => parseShareCode(code),
  );

  static override styles = wrapperStyles;

  protected override render(): unknown {
    const shared = this.#shared.value;
    if (!shared) return nothing;
    if (!shared.ok)
      return html`<bs-error-page heading=${t(`share.${shared.error}.heading`)}>
        ${t(`share.${shared.error}.advice`)}
      </bs-error-page>`;
    const { game, side } = shared.value;
    const perspective = { side, usesPlayerNames: true, names: game.header.names };
    return html`<bs-review received .game=${game} .perspective=${perspective}></bs-review>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shared-game': SharedGameScreen;
  }
}
