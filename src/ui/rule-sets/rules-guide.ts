import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Rules } from '../../rules/rules.ts';
import { controls } from '../parts/controls.styles.ts';
import { explainRules } from '../wording/rules.ts';
import { illustration } from './illustration.ts';

/** A rule set in a picture and a few lines. */
@customElement('bs-rules-guide')
export class RulesGuide extends LitElement {
  @property({ attribute: false }) rules!: Rules;

  static override styles = [
    controls,
    css`
      :host {
        --board-height: 6.5rem;
        display: grid;
        gap: 0.5rem;
        font-size: 0.9rem;
      }
      ul {
        order: var(--words-order, 0);
        padding-left: 1.2rem;
        list-style: disc;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${illustration(this.rules)}
      <ul>
        ${explainRules(this.rules).map((line) => html`<li>${line}</li>`)}
      </ul>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-guide': RulesGuide;
  }
}
