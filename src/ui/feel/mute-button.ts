import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { icon } from '../art/icons.ts';
import { controls } from '../parts/controls.styles.ts';
import { Screen } from '../parts/screen.ts';
import { MUTED } from '../preferences.ts';
import { playEffect, wakeAudio, type Effect } from './effects.ts';

const FIRST_PAINT_MS = 100;

/** Plays a screen's sounds, and so is always there to stop them. */
@customElement('bs-mute-button')
export class MuteButton extends Screen {
  @state() private muted: boolean | undefined;

  #loaded: Promise<unknown> | undefined;

  static override styles = controls;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#loaded = this.services.settings.get(MUTED).then((muted = false) => (this.muted = muted));
    // Starting the audio is slow, so it is done before the first shot where the browser allows.
    if ((navigator as Partial<Navigator>).userActivation?.isActive)
      void this.#loaded.then(() => setTimeout(this.#wake, FIRST_PAINT_MS));
    for (const type of ['click', 'keydown'])
      addEventListener(type, this.#wake, { signal: this.left, capture: true });
  }

  async play(effect: Effect): Promise<void> {
    await this.#loaded;
    if (!this.muted) playEffect(effect);
  }

  protected override render(): TemplateResult {
    return html`<button
      class="quiet"
      aria-label="Mute"
      title="Mute"
      aria-pressed=${Boolean(this.muted)}
      @click=${this.#toggle}
    >
      ${icon(this.muted ? 'muted' : 'sound')}
    </button>`;
  }

  readonly #wake = (): void => {
    if (!this.muted) wakeAudio();
  };

  readonly #toggle = (): void => {
    void this.services.settings.set(MUTED, (this.muted = !this.muted));
    this.#wake();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-mute-button': MuteButton;
  }
}
