import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { parseShareCode, type ShareCodeError, type SharedGame } from '../../review/sharing.ts';
import '../parts/dead-end.ts';
import { LINK_FAULTS } from '../wording/review.ts';
import './review-screen.ts';

/** Opens the review of a game that came in a link. Nothing of it is stored. */
@customElement('bs-shared')
export class SharedScreen extends LitElement {
  @property() code = '';

  @state() private shared: SharedGame | ShareCodeError | undefined;

  static override styles = css`
    :host {
      display: contents;
    }
  `;

  protected override async firstUpdated(): Promise<void> {
    this.shared = await parseShareCode(this.code);
  }

  protected override render(): unknown {
    const { shared } = this;
    if (!shared) return nothing;
    if (typeof shared === 'object')
      return html`<bs-review
        byName
        received
        .game=${shared.game}
        .side=${shared.side}
      ></bs-review>`;
    return html`<bs-dead-end heading=${LINK_FAULTS[shared].heading}
      >${LINK_FAULTS[shared].advice}</bs-dead-end
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shared': SharedScreen;
  }
}
