import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/copy-field.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { linkTo } from '../../../ui/routes.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { ChallengeGame } from '../driver.ts';
import '../../../ui/parts/qr-code.ts';

/** A line on how the game in hand works. After the battle it has the result to send. */
@customElement('bs-challenge-note')
export class ChallengeNote extends AppElement {
  @property({ attribute: false }) view!: ChallengeGame;

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.4rem;
        overflow-wrap: anywhere;
      }
      .muted {
        font-size: min(0.85rem, 3.6vw);
        line-height: 1.2;
      }
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.4rem;
        padding: 0.6rem 0.75rem;
        font-size: 0.9rem;
        text-align: start;
      }
      summary {
        padding-block: 0.2rem;
        cursor: pointer;
      }
    `,
  ];

  protected override render(): unknown {
    const { stage, link, friendName: name } = this.view;
    if (stage === 'sent') return nothing;
    if (stage !== 'over')
      return html`<p class="muted">
        ${rich(stage === 'battle' ? 'challenge.note.battle' : 'challenge.note.hunt', { name })}
      </p>`;
    return html`<p><b>${t('challenge.onTrust')}</b></p>
      ${link ? this.#result(linkTo({ screen: 'challenge', link })) : nothing}`;
  }

  #result(link: string): TemplateResult {
    return html`<div class="card">
      <p>${rich('challenge.send.result', { name: this.view.friendName })}</p>
      <bs-copy-field label=${t('challenge.link.result')} .text=${link}></bs-copy-field>
      <details>
        <summary>${t('sendLink.showCode')}</summary>
        <bs-qr-code label=${t('sendLink.qrCode')} .text=${link}></bs-qr-code>
      </details>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-challenge-note': ChallengeNote;
  }
}
