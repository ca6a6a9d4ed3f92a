import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { medalsIn, type Medal } from '../../../../review/medals.ts';
import type { GameView } from '../../../game-view.ts';
import { AppElement, loadingTask } from '../../../parts/app-element.ts';
import { medalItem, medalStyles } from '../../../parts/medal.ts';
import { gamesBefore, resultCardStyles } from '../../../parts/result-card.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { historyContext, type History } from '../../../services.ts';
import { t } from '../../../text/messages.ts';

/** The medals that the player earned for the first time in this game. */
@customElement('bs-new-medals')
export class NewMedals extends AppElement {
  @consume({ context: historyContext })
  private history!: History;

  @property({ attribute: false }) view!: GameView;

  readonly #medals = loadingTask(
    this,
    () => [this.view],
    async ([{ id, facts: thisGame }]): Promise<Medal[]> => {
      const firstGameByMedal = medalsIn([...(await gamesBefore(this.history, id)), thisGame]);
      return [...firstGameByMedal].filter(([, game]) => game === thisGame).map(([medal]) => medal);
    },
  );

  static override styles = [
    controls,
    medalStyles,
    resultCardStyles,
    css`
      .card {
        border-color: var(--accent);
        animation: appear 0.5s ease-out;
      }
      li {
        flex: 1 1 12rem;
      }
      li.caps-label {
        flex-basis: 100%;
        color: var(--highlight-ink);
      }
      @keyframes appear {
        from {
          scale: 0.8;
          opacity: 0;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const medals = this.#medals.value ?? [];
    return html`<div aria-live="polite">${medals.length ? this.#card(medals) : nothing}</div>`;
  }

  #card(medals: readonly Medal[]): TemplateResult {
    return html`<ul class="card" aria-label=${t('result.newMedals')}>
      <li class="caps-label">${t('result.newMedals.heading', { count: medals.length })}</li>
      ${medals.map((medal) => medalItem(medal, true))}
    </ul>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-new-medals': NewMedals;
  }
}
