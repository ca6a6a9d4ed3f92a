import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf } from '../../../game/game.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { portrait } from '../../../ui/parts/art/portraits.ts';
import { badgeStyles } from '../../../ui/parts/badge.ts';
import { analystContext, type Analyst } from '../../../ui/services.ts';
import { NO_REMARKS } from '../../../ui/settings.ts';
import { sentences, yesNo } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';
import type { ComputerGame } from '../driver.ts';

/** What the level says on the result. The Admiral adds what it has learned about the player. */
@customElement('bs-closing-remark')
export class ClosingRemark extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  @property({ attribute: false }) view!: ComputerGame;

  /** Asked again once this game has been noted, which may be after the result appears. */
  readonly #learned = loadingTask(
    this,
    () => [this.view.mode.level, JSON.stringify(this.analyst.pastGames.at(-1))],
    async ([level]) => {
      if (level !== 'Admiral') return undefined;
      const {
        games,
        findings: [first],
      } = await this.analyst.habits();
      return first
        ? sentences(
            t('remark.learned'),
            t(`habit.${first.habit}`, { favours: yesNo(first.favours) }),
          )
        : t('remark.nothingLearned', { count: games });
    },
  );

  static override styles = [
    badgeStyles,
    css`
      :host {
        --badge-size: 48px;
        display: contents;
      }
      p {
        display: flex;
        gap: 10px;
        align-items: center;
        justify-content: center;
        margin: 0;
        font: italic 1.02rem/1.25 var(--display-font);
        text-align: start;
      }
    `,
  ];

  protected override render(): unknown {
    const { game, side, mode } = this.view;
    const result = outcomeOf(game)?.winner === side ? 'lost' : 'won';
    const text = sentences(
      !this.settings.get(NO_REMARKS) && t(`remark.${mode.level}.${result}`),
      this.#learned.value,
    );
    return text ? html`<p>${portrait(mode.level)} <q>${text}</q></p>` : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-closing-remark': ClosingRemark;
  }
}
