import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { secureRandom } from '../../match/secure-random.ts';
import { pick } from '../../rules/random.ts';
import { controls } from '../parts/controls.styles.ts';
import { Screen } from '../parts/screen.ts';
import { LAST_CELEBRATION } from '../setups.ts';
import { dolphins } from './scenes/dolphins.ts';
import { fireworks } from './scenes/fireworks.ts';
import { flags } from './scenes/flags.ts';
import { flyPast } from './scenes/fly-past.ts';
import type { Scene } from './scenes/scenery.ts';

const SCENES = [fireworks, dolphins, flags, flyPast];

/** A scene for a win: any but the last win's, and the same one again after a reload. */
@customElement('bs-celebration')
export class Celebration extends Screen {
  @property() gameId = '';

  @state() private scene: Scene | undefined;

  static override styles = [
    controls,
    ...SCENES.map(({ styles }) => styles),
    css`
      :host {
        display: block;
        aspect-ratio: 2;
        overflow: hidden;
        border-radius: 20px;
        background: var(--water-deep);
        box-shadow: 0 8px 30px var(--shadow);
        forced-color-adjust: none;
      }
      svg {
        display: block;
      }
      .swell {
        animation: swell linear 2;
      }
      @keyframes swell {
        from {
          translate: 80px;
        }
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    const { settings } = this.services;
    const last = await settings.get(LAST_CELEBRATION);
    const before = SCENES.find(({ name }) => name === last?.name);
    const others = SCENES.filter((scene) => scene !== before);
    const scene = before && last?.game === this.gameId ? before : pick(others, secureRandom());
    await settings.set(LAST_CELEBRATION, { game: this.gameId, name: scene.name });
    this.scene = scene;
  }

  protected override render(): unknown {
    const { scene } = this;
    if (!scene) return nothing;
    return html`<svg viewBox="0 0 480 240" role="img" aria-label=${scene.description}>
      ${scene.draw()}
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-celebration': Celebration;
  }
}
