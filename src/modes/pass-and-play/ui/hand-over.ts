import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bothFleetsCommitted } from '../../../game/game.ts';
import type { Pair, Side } from '../../../game/record.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { coverPicture } from '../../../ui/parts/art/cover-picture.ts';
import { hullStyles } from '../../../ui/parts/art/hulls.ts';
import { badgeStyles, personBadge } from '../../../ui/parts/badge.ts';
import { emit } from '../../../ui/parts/emit.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { ignoreNearbyTaps } from '../../../ui/parts/tap-guard.ts';
import '../../../ui/parts/top-bar.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { perspectiveOf } from '../../../ui/text/perspective.ts';
import { describeLatestShots } from '../../../ui/text/shots.ts';
import type { PassAndPlayGame } from '../driver.ts';

/** The player who has just fired may tap again without looking. */
const IGNORE_TAPS_AFTER_SHOT_MS = 1000;

/**
 * Fills the screen while the device is passed to a player.
 *
 * @slot - what to tell the players meanwhile
 * @fires hand-over-confirm - the named player has the device
 */
@customElement('bs-hand-over')
export class HandOver extends AppElement {
  @property({ attribute: false }) names: Pair<string> = ['', ''];
  /** Who is to have the device. */
  @property({ attribute: false }) side: Side = 0;

  static override styles = [
    controls,
    hullStyles,
    badgeStyles,
    css`
      /* The button lies between where the enemy's board and the Fire button were, or beside them. */
      :host {
        --hull: #8a9cad;
        --badge-size: 84px;
        flex: 1;
        display: grid;
        grid-template: 'bar' auto 'picture' minmax(110px, 1fr) 'text' auto 'button' auto / minmax(
            0,
            1fr
          );
        gap: 0.9rem;
        width: min(100%, 34rem);
        margin-inline: auto;
        padding-bottom: 64px;
        text-align: center;
        overflow-wrap: anywhere;
      }
      bs-top-bar {
        grid-area: bar;
        margin-bottom: -0.7rem;
      }
      .cover {
        position: relative;
        display: grid;
        grid-area: picture;
        place-items: end center;
        padding: 16px;
        overflow: hidden;
        border-radius: 22px;
        background: #0a2742 radial-gradient(circle at 70% 20%, #17507f, #0000 75%);
      }
      .cover > :first-child {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
      .badge {
        position: relative;
        box-shadow: 0 0 0 5px #ffffff30;
      }
      .text {
        display: grid;
        grid-area: text;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.7rem;
        align-content: end;
      }
      h1 {
        font: 700 1.7rem/1.2 var(--display-font);
      }
      button {
        grid-area: button;
        align-self: start;
        min-height: 54px;
        font-size: 1.1rem;
      }
      @media (min-width: 35rem) and (min-aspect-ratio: 5/4) {
        :host {
          grid-template:
            'bar bar' auto 'picture text' 1fr 'picture button' minmax(min-content, 0.7fr)
            / 52% minmax(0, 1fr);
          column-gap: 4%;
          padding-bottom: 1rem;
          width: min(100%, 64rem);
          max-height: 40rem;
        }
      }
      @media (max-height: 26rem) {
        :host,
        .text {
          row-gap: 0.3rem;
          font-size: 0.85rem;
        }
        :host {
          padding-bottom: 0.3rem;
        }
        h1 {
          font-size: 1.2rem;
        }
        button {
          min-height: 44px;
        }
      }
    `,
  ];

  protected override firstUpdated(): void {
    ignoreNearbyTaps(IGNORE_TAPS_AFTER_SHOT_MS);
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const name = this.names[this.side];
    return html`<bs-top-bar><p class="muted">${t('start.pass')}</p></bs-top-bar>
      <div class="cover">${coverPicture()}${personBadge(this.names, this.side).picture}</div>
      <div class="text">
        <h1 tabindex="-1">${rich('pass.handOver', { name })}</h1>
        <slot></slot>
      </div>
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
  const text = bothFleetsCommitted(game)
    ? describeLatestShots(game, perspectiveOf(view)) || t('pass.toStart')
    : t('pass.toPlace');
  return html`<bs-hand-over
    .names=${names}
    .side=${side}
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
