import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LEVELS, type Level } from '../../../computer/levels.ts';
import { wonTwiceInARow } from '../../../review/statistics.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { gamesBefore, resultCardStyles } from '../../../ui/parts/result-card.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { historyContext, type History } from '../../../ui/services.ts';
import { levelLabel } from '../../../ui/text/labels.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { ComputerGame } from '../driver.ts';

/** After two wins in a row at one level, offers the next. */
@customElement('bs-next-level')
export class NextLevel extends AppElement {
  @consume({ context: historyContext })
  private history!: History;

  @property({ attribute: false }) view!: ComputerGame;

  readonly #level = loadingTask(
    this,
    () => [this.view],
    async ([{ id, mode, facts }]) => {
      const earlier = await gamesBefore(this.history, id);
      return wonTwiceInARow([...earlier, facts])
        ? LEVELS[LEVELS.indexOf(mode.level) + 1]
        : undefined;
    },
  );

  static override styles = [
    controls,
    resultCardStyles,
    css`
      p {
        flex: 1 1 10rem;
      }
      button {
        flex: 1 1 auto;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const level = this.#level.value;
    return html`<div aria-live="polite">
      ${level && level !== 'Cadet' ? this.#offer(level) : nothing}
    </div>`;
  }

  #offer(level: Exclude<Level, 'Cadet'>): TemplateResult {
    return html`<section class="card">
      <p>${rich(`computer.offer.${level}`)}</p>
      <button @click=${() => void this.view.playAgain(level)}>
        ${t('computer.playLevel', { level: levelLabel(level) })}
      </button>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-next-level': NextLevel;
  }
}
