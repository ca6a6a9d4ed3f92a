import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Game } from '../../../game/game.ts';
import { withSide } from '../../../game/record.ts';
import type { Result } from '../../../lib/result.ts';
import { MAX_FIRES } from '../../../links/targets-field.ts';
import { UNNAMED_PLAYER } from '../../../modes/modes.ts';
import { makeShareCode, type ShareRefusal } from '../../../review/sharing.ts';
import { linkTo } from '../../routes.ts';
import { OWN_NAME } from '../../settings.ts';
import { t } from '../../text/messages.ts';
import type { Perspective } from '../../text/perspective.ts';
import { AppElement } from '../app-element.ts';
import '../copy-field.ts';
import '../dialog.ts';
import type { Dialog } from '../dialog.ts';
import { controls } from '../styles/controls.styles.ts';

/** Offers a link that opens this game's review. */
@customElement('bs-share-button')
export class ShareButton extends AppElement {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) perspective!: Perspective;
  @property({ type: Number }) hints = 0;

  @state() private code: Result<string, ShareRefusal> | undefined;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
      }
      button {
        min-height: var(--share-button-height, 44px);
        padding-inline: 10px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<button aria-haspopup="dialog" @click=${this.#share}>${t('common.share')}</button>
      <bs-dialog heading=${t('share.heading')}>${this.#contents()}</bs-dialog>`;
  }

  #contents(): unknown {
    const { code } = this;
    if (!code) return nothing;
    if (!code.ok) return html`<p>${t(`share.${code.error}`, { limit: MAX_FIRES / 2 })}</p>`;
    const link = linkTo({ screen: 'shared', code: code.value });
    return html`<bs-copy-field label=${t('share.link')} .link=${link}></bs-copy-field>
      <p class="muted">${t('share.about')}</p>`;
  }

  readonly #share = async (): Promise<void> => {
    const { game, hints } = this;
    const { side, usesPlayerNames } = this.perspective;
    const { names } = game.header;
    const isUnnamed = !usesPlayerNames && names[side] === UNNAMED_PLAYER;
    const ownName = isUnnamed ? (this.settings.get(OWN_NAME) ?? t('share.anonymous')) : names[side];
    this.code = makeShareCode({ game, side, hints }, withSide(names, side, ownName));
    await this.dialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-share-button': ShareButton;
  }
}
