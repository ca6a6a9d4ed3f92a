import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../app-element.ts';

/**
 * Fits the slotted board to the page's remaining height. A CSS size container could do this too, but
 * the browser would restyle every cell for each height that it tries during grid layout.
 */
@customElement('bs-board-container')
export class BoardContainer extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      contain: size;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    const resizeObserver = new ResizeObserver(([entry]) => {
      this.style.setProperty(
        '--board-height',
        `calc(${entry?.contentRect.height ?? 0}px - var(--caption-height, 20px))`,
      );
    });
    resizeObserver.observe(this);
    this.disconnectSignal.addEventListener('abort', resizeObserver.disconnect.bind(resizeObserver));
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-board-container': BoardContainer;
  }
}
