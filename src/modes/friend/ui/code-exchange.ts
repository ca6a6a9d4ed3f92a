import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Pairing } from '../../../peer/pairing.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { yesNo } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';
import './own-code.ts';
import type { PairingController } from './pairing-controller.ts';
import { phonesPicture } from './phones-picture.ts';
import './their-code.ts';
import type { CodeInput } from './their-code.ts';

/** The two steps of swapping codes, one at a time. With no camera, both codes are in view as text. */
@customElement('bs-code-exchange')
export class CodeExchange extends AppElement {
  @property({ attribute: false }) controller!: PairingController;
  @property({ attribute: false }) pairing!: Pairing;
  /** Set when the friend is likely to show an invitation too. The code and the camera are then both in view. */
  @property({ type: Boolean }) bothInvite = false;

  /** Whether the inviter has gone on to its second step. Its camera reads an answer in either. */
  @state() private scanningAnswer = false;
  @state() private textAskedFor = false;

  static override styles = [
    controls,
    css`
      :host {
        --qr-code-size: min(21rem, 100dvh - 21rem);
        --viewfinder-height: clamp(10rem, 100dvh - 21rem, 22rem);
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.6rem;
      }
      .step {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 12px;
        align-items: center;
        line-height: 1.25;
      }
      .step p {
        flex: 1 1 11rem;
      }
      .step b {
        display: block;
        color: var(--highlight-ink);
      }
      .phones {
        width: 98px;
        forced-color-adjust: none;
      }
      .beside-camera {
        --qr-code-size: min(19rem, 100dvh - 26rem);
        --viewfinder-height: clamp(6rem, 100dvh - 42rem, 11rem);
      }
      .with-text {
        --qr-code-size: min(17rem, 100dvh - 32rem);
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
      .buttons button {
        flex: 1 1 auto;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { step, forLobby, takesCodes } = this.pairing;
    const { stream, problem, devices } = this.controller.camera.state;
    const withText = this.textAskedFor || problem !== undefined;
    const isInviting = step.name === 'inviting';
    const showing = 'code' in step && !(isInviting && this.scanningAnswer && !problem);
    const number = step.name === 'answering' || (isInviting && !showing) ? 2 : 1;
    const camera = yesNo(!problem);
    const both = this.bothInvite && isInviting && showing;
    const compact = both && !problem ? 'beside-camera' : '';
    const instruction = isInviting
      ? showing
        ? t(both ? 'pairing.step.bothInvite' : 'pairing.step.inviting', { camera })
        : t('pairing.step.scanningAnswer')
      : showing
        ? t(forLobby ? 'pairing.step.answeringHost' : 'pairing.step.answering')
        : t('pairing.step.scanning', { camera });
    return html`<div class="step">
        ${phonesPicture(showing ? 'showing' : 'scanning')}
        <p role="status"><b>${t('pairing.stepNumber', { number })}</b> ${instruction}</p>
      </div>
      ${'code' in step ? html`<bs-own-code class=${withText ? 'with-text' : compact} .code=${step.code} ?withPicture=${showing} ?withText=${withText}></bs-own-code>` : nothing}
      ${
        !takesCodes
          ? nothing
          : html`<bs-their-code
              class=${compact}
              .stream=${stream}
              .problem=${problem}
              .cameras=${devices}
              ?withViewfinder=${!showing || both}
              ?withText=${withText}
              @code-read=${this.#onCode}
              @camera-choose=${this.#onCamera}
            ></bs-their-code>`
      }
      <div class="buttons" ?hidden=${problem !== undefined}>
        <button
          class=${showing ? 'primary' : ''}
          ?hidden=${!isInviting || both}
          @click=${() => (this.scanningAnswer = showing)}
        >
          ${t(showing ? 'pairing.next' : 'pairing.showAgain')}
        </button>
        <button aria-expanded=${withText} @click=${() => (this.textAskedFor = !withText)}>
          ${t('pairing.cannotScan')}
        </button>
      </div>`;
  }

  readonly #onCode = ({ detail }: CustomEvent<CodeInput>): void => {
    this.controller.read(detail);
  };

  readonly #onCamera = ({ detail }: CustomEvent<string>): void =>
    void this.controller.camera.open(detail);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-code-exchange': CodeExchange;
  }
}
