import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import * as v from 'valibot';
import { secureRandom } from '../../../../match/secure-random.ts';
import { pick } from '../../../../rules/random.ts';
import type { Setting } from '../../../../storage/stored-settings.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { t } from '../../../text/messages.ts';
import { dolphins } from './scenes/dolphins.ts';
import { fireworks } from './scenes/fireworks.ts';
import { flags } from './scenes/flags.ts';
import { flyPast } from './scenes/fly-past.ts';
import { lifeboat } from './scenes/lifeboat.ts';
import type { Scene } from './scenes/scenery.ts';

const WIN_SCENES = [fireworks, dolphins, flags, flyPast];

/** The name of the scene that was shown last, and the id of its game. */
const LAST_CELEBRATION: Setting<{ game: string; name: string }> = {
  name: 'last-celebration',
  schema: v.object({ game: v.string(), name: v.string() }),
};

/**
 * The picture on the result screen. A loss gets the lifeboat. A win gets a random picture, which
 * differs from the previous win's and stays the same after a reload.
 */
@customElement('bs-result-picture')
export class ResultPicture extends AppElement {
  @property() gameId = '';
  @property({ type: Boolean }) won = false;

  #scene: Scene = lifeboat;

  static override styles = [
    controls,
    ...[...WIN_SCENES, lifeboat].map(({ styles }) => styles),
    css`
      :host {
        display: block;
        aspect-ratio: 2;
        overflow: hidden;
        border-radius: 20px;
        background: var(--water);
        box-shadow: 0 8px 30px var(--shadow);
        forced-color-adjust: none;
      }
      svg {
        display: block;
      }
      .wave {
        animation: wave linear 2;
      }
      @keyframes wave {
        from {
          translate: 80px;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.won) return;
    const last = this.settings.get(LAST_CELEBRATION);
    const lastScene = WIN_SCENES.find(({ name }) => name === last?.name);
    const others = WIN_SCENES.filter((scene) => scene !== lastScene);
    this.#scene =
      lastScene && last?.game === this.gameId ? lastScene : pick(others, secureRandom());
    void this.settings.set(LAST_CELEBRATION, { game: this.gameId, name: this.#scene.name });
  }

  protected override render(): TemplateResult {
    const description = t(`result.picture.${this.#scene.name}`);
    return html`<svg viewBox="0 0 480 240" role="img" aria-label=${description}>
      ${this.#scene.draw()}
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-result-picture': ResultPicture;
  }
}
