import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bothCommitted } from '../../../game/game.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { coverPicture } from '../../../ui/parts/art/cover-picture.ts';
import { hullStyles } from '../../../ui/parts/art/hulls.ts';
import { ignoreSecondTap } from '../../../ui/parts/double-tap.ts';
import { emit } from '../../../ui/parts/emit.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import '../../../ui/parts/top-bar.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { perspectiveOf } from '../../../ui/text/perspective.ts';
import { describeLatestShots } from '../../../ui/text/shots.ts';
import type { PassAndPlayGame } from '../driver.ts';

/**
 * Fills the screen while the device is passed to a player.
 *
 * @slot - what to tell the players meanwhile
 * @fires hand-over-confirm - the named player has the device
 */
@customElement('bs-hand-over')
export class HandOver extends AppElement {
  @property() name = '';

  static override styles = [
    controls,
    hullStyles,
    css`
      :host {
        --hull: #8a9cad;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.9rem;
        width: min(100%, 30rem);
        margin-inline: auto;
        text-align: center;
        overflow-wrap: anywhere;
      }
      svg {
        width: 100%;
        height: min(15rem, 28dvh);
        border-radius: 20px;
        background: #10395c;
      }
      h1 {
        font: 700 1.8rem/1.2 var(--display-font);
      }
      h1 bdi {
        display: inline-block;
      }
      button {
        min-height: 54px;
        font-size: 1.1rem;
      }
      @media (max-height: 30rem) {
        :host {
          gap: 0.5rem;
        }
        svg {
          display: none;
        }
      }
    `,
  ];

  protected override firstUpdated(): void {
    ignoreSecondTap();
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const { name } = this;
    return html`<bs-top-bar><p class="muted">${t('start.pass')}</p></bs-top-bar>
      ${coverPicture()}
      <h1 tabindex="-1">${rich('pass.handOver', { name })}</h1>
      <slot></slot>
      <button class="primary" @click=${this.#confirm}>
        <span>${rich('pass.continue', { name })}</span>
      </button>`;
  }

  readonly #confirm = (): void => {
    emit(this, 'hand-over-confirm', undefined);
  };
}

/** The hand-over to the player who has to act next in an open game. */
export function handOverInGame(view: PassAndPlayGame): TemplateResult {
  const { game, side, names } = view;
  const text = bothCommitted(game)
    ? describeLatestShots(game, perspectiveOf(view)) || t('pass.toStart')
    : t('pass.toPlace');
  return html`<bs-hand-over
    name=${names[side]}
    @hand-over-confirm=${view.confirmHandOver.bind(view)}
  >
    <p>${text}</p>
  </bs-hand-over>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-hand-over': HandOver;
  }
  interface HTMLElementEventMap {
    'hand-over-confirm': CustomEvent<undefined>;
  }
}
