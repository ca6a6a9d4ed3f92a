import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Game } from '../../game/game.ts';
import { withSide, type Side } from '../../game/record.ts';
import { makeShareCode, mayShare } from '../../review/sharing.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/copy-field.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { Screen } from '../parts/screen.ts';
import { OWN_NAME } from '../preferences.ts';

/** Offers a link that opens this game's review. */
@customElement('bs-share-button')
export class ShareButton extends Screen {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) side: Side = 0;
  @property({ type: Boolean }) byName = false;

  @state() private link: string | undefined;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = controls;

  protected override render(): unknown {
    return html`<button class="quiet" aria-haspopup="dialog" @click=${this.#share}>Share</button>
      <bs-dialog heading="Share this game">
        ${
          this.link
            ? html`<bs-copy-field label="Link to this review" .link=${this.link}></bs-copy-field>
                <p class="muted">
                  The link holds the whole game: both names, both fleets and every shot. Nothing is
                  uploaded.
                </p>`
            : nothing
        }
        ${this.link === '' ? html`<p>Only a game that has a winner, and whose fleets were both revealed and verified, can be shared.</p>` : nothing}
      </bs-dialog>`;
  }

  readonly #share = async (): Promise<void> => {
    const { game, side } = this;
    const { names } = game.header;
    // Against the computer the player is stored as "You", which would mean someone else to the reader.
    const own =
      !this.byName && names[side] === 'You'
        ? ((await this.services.settings.get(OWN_NAME)) ?? 'Player')
        : names[side];
    const code =
      mayShare(game) && (await makeShareCode({ game, side }, withSide(names, side, own)));
    this.link = code ? `${location.origin}${location.pathname}#/shared/${code}` : '';
    await this.dialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-share-button': ShareButton;
  }
}
