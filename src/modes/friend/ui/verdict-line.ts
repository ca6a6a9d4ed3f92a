import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Verdict } from '../../../fleet/audit.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { icon } from '../../../ui/parts/art/icons.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { t } from '../../../ui/text/messages.ts';

/** What the audit found of the friend's answers. */
@customElement('bs-verdict-line')
export class VerdictLine extends AppElement {
  @property({ attribute: false }) verdict!: Verdict;

  static override styles = [
    controls,
    css`
      p {
        display: flex;
        gap: 0.3em;
        align-items: center;
        justify-content: center;
        font-weight: 600;
      }
      .icon {
        color: var(--positive);
        stroke-width: 3;
      }
      .contradicted {
        color: var(--error);
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { verdict } = this;
    const text =
      verdict.kind === 'contradicted'
        ? t(`audit.fault.${verdict.fault}`, { round: verdict.round })
        : t(`audit.${verdict.kind}`);
    return html`<p class=${verdict.kind} aria-live="polite">
      ${verdict.kind === 'verified' ? icon('check') : nothing} ${text}
    </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-verdict-line': VerdictLine;
  }
}
