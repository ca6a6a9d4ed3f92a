import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../app-element.ts';

/**
 * Fits the board in it to the height that the page has left over. A size container would do the same,
 * but would restyle every cell at each height that a grid tries while it is laid out.
 */
@customElement('bs-board-space')
export class BoardSpace extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      contain: size;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    const resizing = new ResizeObserver(([entry]) => {
      this.style.setProperty(
        '--board-height',
        `calc(${entry?.contentRect.height ?? 0}px - var(--caption-height, 20px))`,
      );
    });
    resizing.observe(this);
    this.disconnectSignal.addEventListener('abort', resizing.disconnect.bind(resizing));
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-board-space': BoardSpace;
  }
}
