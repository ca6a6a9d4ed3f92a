import { rich, t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { markStyles } from './board/marks.styles.ts';
import { controls } from './styles/controls.styles.ts';

const MARKS = ['miss', 'hit', 'sunk'] as const;
const KEYS = ['tab', 'arrows', 'enter', 'f', 'r', 'delete', 'escape', 'question'] as const;

/** How to play: the steps of a game, the marks and the keys. */
@customElement('bs-help')
export class Help extends AppElement {
  static override styles = [
    controls,
    markStyles,
    css`
      :host,
      ol {
        display: grid;
        gap: 0.75rem;
      }
      ol {
        padding-left: 1.3rem;
        list-style: decimal;
      }
      ul,
      ul li {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: center;
      }
      ul {
        gap: 0.5rem 1.25rem;
      }
      .cell {
        --cell: 34px;
        border-radius: 6px;
        background: var(--water);
      }
      .cell[data-mark='sunk'] {
        background: #2b2b30;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0.35rem 0.75rem;
        margin: 0;
        font-size: 0.9rem;
      }
      dd {
        margin: 0;
      }
      kbd {
        padding: 0.05rem 0.45rem;
        border: 1px solid var(--control-edge);
        border-radius: 6px;
        font: inherit;
        font-weight: 600;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<ol>
        <li>${rich('help.place')}</li>
        <li>${rich('help.fire')}</li>
        <li>${rich('help.win')}</li>
      </ol>
      <ul>
        ${MARKS.map((mark) => html`<li><span class="cell" data-mark=${mark}></span> ${t(`help.mark.${mark}`)}</li>`)}
      </ul>
      <p>${rich('help.torpedoes')}</p>
      <p class="muted">${t('help.saving')}</p>
      <h3 class="caps-label">${t('help.keys')}</h3>
      <dl>
        ${KEYS.map(
          (key) =>
            html`<dt><kbd>${t(`help.key.${key}`)}</kbd></dt>
              <dd>${t(`help.key.${key}.does`)}</dd>`,
        )}
      </dl>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help': Help;
  }
}
