import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { bothFleetsCommitted } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import type { GameView } from '../../game-view.ts';
import { AppElement } from '../../parts/app-element.ts';
import { icon } from '../../parts/art/icons.ts';
import '../../parts/dialog.ts';
import type { Dialog } from '../../parts/dialog.ts';
import '../../parts/help-dialog.ts';
import type { HelpDialog } from '../../parts/help-dialog.ts';
import { languageField } from '../../parts/language-field.ts';
import { gameplayCheckboxes } from '../../parts/gameplay-checkboxes.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { fields } from '../../parts/styles/fields.styles.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { gameTitle, perspectiveOf } from '../../text/perspective.ts';

/** The in-game menu: settings, help and resigning. */
@customElement('bs-game-menu')
export class GameMenu extends AppElement {
  @property({ attribute: false }) view!: GameView;

  /** The side that opened the menu. On a shared device the turn may pass while it is open. */
  @state() private side: Side | undefined;

  @query('#menu') private menu!: Dialog;
  @query('#resign') private resignDialog!: Dialog;
  @query('bs-help-dialog') private help!: HelpDialog;

  static override styles = [
    controls,
    fields,
    css`
      bs-dialog {
        --dialog-width: 24rem;
      }
    `,
  ];

  showHelp(): void {
    void this.help.show();
  }

  protected override render(): TemplateResult {
    const { view, side } = this;
    const label = t('game.menu');
    return html`<button
        class="quiet"
        aria-label=${label}
        title=${label}
        aria-haspopup="dialog"
        @click=${this.#open}
      >
        ${icon('more')}
      </button>
      <bs-dialog id="menu" heading=${label}>${side === undefined ? '' : this.#items()}</bs-dialog>
      <bs-dialog id="resign" heading=${t('save.resign.heading')} confirmLabel=${t('common.resign')}>
        <p><b>${gameTitle(view)}</b></p>
        <p>${side === undefined ? '' : this.#resignWarning(side)}</p>
      </bs-dialog>
      <bs-help-dialog .rules=${view.rules}></bs-help-dialog>`;
  }

  #items(): TemplateResult {
    return html`${gameplayCheckboxes(this.settings, this.view.traits.opponentKind === 'computer')}
      ${languageField(this.settings)}
      <button @click=${this.#onHelp}>${icon('help')} ${t('help.title')}</button>
      <button @click=${this.#resign}>${icon('flag')} ${t('common.resign')}</button>`;
  }

  #resignWarning(side: Side): string {
    const { usesPlayerNames, names } = perspectiveOf(this.view);
    const hasBattleBegun = bothFleetsCommitted(this.view.game);
    return sentences(
      usesPlayerNames && t('game.givesUp', { name: names[side] }),
      t(hasBattleBegun ? 'save.resign.advice' : 'save.resign.beforeBattle'),
      this.view.traits.singleAttempt && t('game.singleAttempt'),
    );
  }

  readonly #open = async (): Promise<void> => {
    this.side = this.view.side;
    await this.updateComplete;
    await this.menu.show();
  };

  readonly #onHelp = (): void => {
    this.menu.close();
    this.showHelp();
  };

  readonly #resign = async (): Promise<void> => {
    const { side } = this;
    this.menu.close();
    if ((await this.resignDialog.show()) && side !== undefined) await this.view.resign(side);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-game-menu': GameMenu;
  }
}
