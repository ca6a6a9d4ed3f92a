import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Game } from '../../../game/game.ts';
import { withValueForSide } from '../../../game/record.ts';
import { MAX_FIRE_ENTRIES } from '../../../links/targets-field.ts';
import { UNNAMED_PLAYER } from '../../../modes/modes.ts';
import { makeShareCode, type SharedGame } from '../../../review/sharing.ts';
import { linkTo } from '../../routes.ts';
import type { Settings } from '../../services.ts';
import { OWN_NAME } from '../../settings.ts';
import { t } from '../../text/messages.ts';
import type { Perspective } from '../../text/perspective.ts';
import { AppElement } from '../app-element.ts';
import '../copy-field.ts';
import '../dialog.ts';
import type { Dialog } from '../dialog.ts';
import { controls } from '../styles/controls.styles.ts';

export const shareButtonStyles = css`
  :host {
    display: grid;
  }
  button {
    min-height: var(--share-button-height, 44px);
    padding-inline: 10px;
  }
`;

/** A field with the link to a game's review, or the reason why the game cannot be shared. */
export function reviewLinkField(
  shared: SharedGame,
  usesPlayerNames: boolean,
  settings: Settings,
): TemplateResult {
  const { game, side } = shared;
  const { names } = game.header;
  // A game against the computer stores "You" as the player's name, which the link must not show.
  const isUnnamed = !usesPlayerNames && names[side] === UNNAMED_PLAYER;
  const ownName = isUnnamed ? (settings.get(OWN_NAME) ?? t('share.anonymous')) : names[side];
  const code = makeShareCode(shared, withValueForSide(names, side, ownName));
  // `MAX_FIRE_ENTRIES` limits the turns of both sides together. The message gives the limit for one side.
  if (!code.ok) return html`<p>${t(`share.${code.error}`, { limit: MAX_FIRE_ENTRIES / 2 })}</p>`;
  const link = linkTo({ screen: 'shared', code: code.value });
  return html`<bs-copy-field label=${t('share.link')} .text=${link}></bs-copy-field>
    <p class="muted">${t('share.about')}</p>`;
}

/** Offers a link that opens this game's review. */
@customElement('bs-share-button')
export class ShareButton extends AppElement {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) perspective!: Perspective;
  /** The number of turns on which the player took a hint. */
  @property({ type: Number }) hints = 0;

  @state() private link: TemplateResult | undefined;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [controls, shareButtonStyles];

  protected override render(): TemplateResult {
    return html`<button aria-haspopup="dialog" @click=${this.#share}>${t('common.share')}</button>
      <bs-dialog heading=${t('share.heading')}>${this.link}</bs-dialog>`;
  }

  readonly #share = async (): Promise<void> => {
    const { game, hints } = this;
    const { side, usesPlayerNames } = this.perspective;
    this.link = reviewLinkField({ game, side, hints }, usesPlayerNames, this.settings);
    await this.dialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-share-button': ShareButton;
  }
}
