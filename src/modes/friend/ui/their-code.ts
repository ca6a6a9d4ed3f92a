import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { delay } from '../../../lib/delay.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { emit } from '../../../ui/parts/emit.ts';
import { fieldRowStyles } from '../../../ui/parts/styles/field-row.styles.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import type { CameraProblem } from './camera.ts';

const SCAN_EVERY_MS = 80;

/** The reader is large, so it is fetched only when there is a camera or a picture to read. */
async function readQrCodes(source: HTMLVideoElement | Blob): Promise<string[]> {
  const reader = await import('./qr-reader.ts');
  return reader.readQrCodes(source);
}

/** Text that may hold a pairing code, and where it came from. */
export interface CodeInput {
  readonly by: 'camera' | 'text' | 'picture';
  /** Empty if nothing was typed, or the picture held no QR code. */
  readonly text: string;
}

/**
 * Takes the other device's pairing code from the camera, as text, or from a picture.
 *
 * @fires code-read - something was scanned, pasted or chosen
 * @fires camera-choose - another camera, or another try, was asked for
 */
@customElement('bs-their-code')
export class TheirCode extends AppElement {
  @property({ attribute: false }) stream: MediaStream | undefined;
  @property({ attribute: false }) problem: CameraProblem | undefined;
  @property({ attribute: false }) cameras: readonly MediaDeviceInfo[] = [];

  /** Without it the camera goes on scanning, unseen. */
  @property({ type: Boolean }) withViewfinder = false;
  @property({ type: Boolean }) withText = false;

  @query('video') private video!: HTMLVideoElement | null;
  @query('#code') private field!: HTMLInputElement;
  @query('[type=file]') private fileField!: HTMLInputElement;

  #scanning = false;

  static override styles = [
    controls,
    fields,
    fieldRowStyles,
    css`
      .viewfinder {
        position: relative;
        height: var(--viewfinder-height);
        overflow: hidden;
        border-radius: 14px;
        background: #071624;
      }
      video {
        width: 100%;
        height: 100%;
        object-fit: cover;
      }
      .viewfinder::after {
        content: '';
        position: absolute;
        inset: 12% 0;
        height: 76%;
        margin-inline: auto;
        border: 3px solid var(--accent);
        border-radius: 12px;
        aspect-ratio: 1;
        mask: conic-gradient(at 25% 25%, #0000 75%, #000 0) 0 0 / 80% 80%;
      }
      .no-camera {
        display: flex;
        gap: 0.5rem;
        align-items: center;
        justify-content: space-between;
        padding: 0.6rem 0.8rem;
        font-size: 0.9rem;
      }
      .no-camera button {
        flex: none;
      }
    `,
  ];

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('stream') || !this.video || !this.stream) return;
    // Browsers play without a gesture only what is muted, and the attribute comes too late for that.
    this.video.muted = true;
    this.video.srcObject = this.stream;
    // `autoplay` would play it only while it is in view. It rejects if the stream is replaced first.
    this.video.play().catch(() => undefined);
    if (!this.#scanning) void this.#scan();
  }

  protected override render(): TemplateResult {
    const canRetry = this.problem === 'refused' || this.problem === 'busy';
    return html`${
        this.problem
          ? html`<p class="no-camera card muted">
              ${t(`camera.${this.problem}`)}
              ${canRetry ? html`<button @click=${this.#chooseCamera}>${t('camera.retry')}</button>` : nothing}
            </p>`
          : html`<div class=${this.withViewfinder ? 'viewfinder' : 'visually-hidden'}>
              <video playsinline aria-hidden="true"></video>
            </div>`
      }
      ${this.cameras.length > 1 && this.withViewfinder ? this.#cameraPicker() : nothing}
      <form class="row" ?hidden=${!this.withText} @submit=${this.#onSubmit}>
        <div class="field">
          <label class="caps-label" for="code">${t('pairing.theirCode')}</label>
          <input
            id="code"
            placeholder=${t('pairing.theirCode.placeholder')}
            autocomplete="off"
            spellcheck="false"
            @paste=${this.#onPaste}
          />
        </div>
        <button class="primary">${t('pairing.connect')}</button>
      </form>
      <div class="row" ?hidden=${!this.withText || this.problem === 'no-reader'}>
        <button @click=${this.#pickFile}>${t('pairing.choosePicture')}</button>
        <input type="file" accept="image/*" hidden @change=${this.#onFile} />
      </div>`;
  }

  #cameraPicker(): TemplateResult {
    const inUse = this.stream?.getVideoTracks()[0]?.getSettings().deviceId;
    return html`<select class="field" aria-label=${t('camera.label')} @change=${this.#chooseCamera}>
      ${this.cameras.map(
        ({ deviceId, label }, index) =>
          html`<option value=${deviceId} .selected=${deviceId === inUse}>
            ${label || t('camera.unnamed', { number: index + 1 })}
          </option>`,
      )}
    </select>`;
  }

  async #scan(): Promise<void> {
    this.#scanning = true;

    // A wrong code that stays in view is reported once.
    let last = '';
    while (!this.disconnectSignal.aborted) {
      const [text] = this.video ? await readQrCodes(this.video) : [];
      if (text && text !== last) emit(this, 'code-read', { by: 'camera', text: (last = text) });
      await delay(SCAN_EVERY_MS);
    }
  }

  async #readPicture(file: File): Promise<void> {
    emit(this, 'code-read', { by: 'picture', text: (await readQrCodes(file)).join(' ') });
  }

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    emit(this, 'code-read', { by: 'text', text: this.field.value.trim() });
    this.field.select();
  };

  readonly #onPaste = ({ clipboardData }: ClipboardEvent): void => {
    const [file] = clipboardData?.files ?? [];
    if (file && this.problem !== 'no-reader') void this.#readPicture(file);
  };

  readonly #pickFile = (): void => {
    this.fileField.click();
  };

  readonly #onFile = (): void => {
    const [file] = this.fileField.files ?? [];
    if (file) void this.#readPicture(file);
    this.fileField.value = '';
  };

  readonly #chooseCamera = ({ target }: Event): void => {
    emit(this, 'camera-choose', target instanceof HTMLSelectElement ? target.value : '');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-their-code': TheirCode;
  }
  interface HTMLElementEventMap {
    'code-read': CustomEvent<CodeInput>;
    'camera-choose': CustomEvent<string>;
  }
}
