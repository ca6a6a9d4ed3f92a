import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { otherSide } from '../../../../game/record.ts';
import type { GameView, ModePanels } from '../../../game-view.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { badgeOf, badgeStyles } from '../../../parts/badge.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import '../../../parts/top-bar.ts';
import { t } from '../../../text/messages.ts';
import { gameTitle } from '../../../text/perspective.ts';
import '../game-menu.ts';
import type { GameMenu } from '../game-menu.ts';

/** The battle's top bar: the opponent's badge, the title and the menu. A click on the title shows the rules. */
@customElement('bs-battle-bar')
export class BattleBar extends AppElement {
  @property({ attribute: false }) view!: GameView;
  /** Extra content that the game's mode (such as against the computer) adds to this screen. */
  @property({ attribute: false }) panels: ModePanels = {};

  @query('bs-game-menu') private menu!: GameMenu;

  static override styles = [
    controls,
    badgeStyles,
    css`
      :host {
        --badge-size: 40px;
        display: block;
      }
      .badge {
        margin-inline-end: 8px;
      }
      .titles {
        flex: 1;
        min-width: 0;
      }
      h1 {
        display: flex;
      }
      h1 button.quiet {
        min-height: 26px;
        padding: 0;
        border: 0;
        font: 700 1.15rem/1.15 var(--display-font);
        text-align: start;
      }
      h1 span {
        display: -webkit-box;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { view } = this;
    const showsOpponentBadge =
      view.traits.opponentKind === 'computer' || view.traits.opponentKind === 'other-device';
    return html`<bs-top-bar>
      ${showsOpponentBadge ? badgeOf(view, otherSide(view.side)).picture : nothing}
      <div class="titles">
        <h1>
          <button
            class="quiet"
            title=${t('battle.rulesInForce')}
            aria-haspopup="dialog"
            @click=${this.#showRules}
          >
            <span>${gameTitle(view)}</span>
          </button>
        </h1>
        ${this.panels.opponentRemark?.()}
      </div>
      <bs-game-menu .view=${view}></bs-game-menu>
    </bs-top-bar>`;
  }

  readonly #showRules = (): void => {
    this.menu.showHelp();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle-bar': BattleBar;
  }
}
