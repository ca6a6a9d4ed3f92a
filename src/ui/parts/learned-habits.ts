import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { analystContext, type Analyst, type HabitReport } from '../services.ts';
import { yesNo } from '../text/format.ts';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import './dialog.ts';
import type { Dialog } from './dialog.ts';
import { controls } from './styles/controls.styles.ts';

/**
 * A button that shows what the Admiral (the strongest computer opponent) has learned from its
 * notes, which are its record of the player's past games. The player can also erase the notes.
 */
@customElement('bs-learned-habits')
export class LearnedHabitsButton extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  /** The patterns found in the player's past games. It is `undefined` until they have loaded. */
  @state() private habits: HabitReport | undefined;
  /** Which message to show when there are no notes to list. `notErased` means erasing failed. */
  @state() private whyEmpty: 'none' | 'erased' | 'notErased' = 'none';

  @query('#notes') private notesDialog!: Dialog;
  @query('#confirm-erase') private confirmEraseDialog!: Dialog;

  static override styles = [
    controls,
    css`
      #open {
        padding: 0 0.6rem;
        white-space: nowrap;
      }
      div {
        display: grid;
        gap: 0.75rem;
      }
      bs-dialog {
        font-size: 1rem;
        line-height: 1.4;
      }
      div:focus {
        outline: none;
      }
      li {
        padding: 0.4rem 0.75rem;
        border-inline-start: 4px solid var(--accent);
        font: italic 1.1rem var(--display-font);
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<button id="open" aria-haspopup="dialog" @click=${this.#show}>
        ${t('notes.open')}
      </button>
      <bs-dialog id="notes" heading=${t('notes.heading')}>
        <div tabindex="-1" aria-live="polite">${this.#findings()}</div>
        <p class="muted">${t('notes.about')}</p>
        ${this.habits?.games ? html`<button @click=${this.#erase}>${t('notes.erase')}</button>` : nothing}
      </bs-dialog>
      <bs-dialog
        id="confirm-erase"
        heading=${t('notes.erase.heading')}
        confirmLabel=${t('notes.erase.action')}
      >
        <p>${t('notes.erase.advice')}</p>
      </bs-dialog>`;
  }

  #findings(): TemplateResult {
    if (!this.habits) return html`<p>${t('notes.loading')}</p>`;
    const { games, findings } = this.habits;
    if (!games) return html`<p>${t(`notes.${this.whyEmpty}`)}</p>`;
    // `favours` is true if the player favours what `habit` names, and false if they avoid it.
    return html`<p>${t('notes.from', { count: games })}</p>
      <ul>
        ${findings.map(({ habit, favours }) => html`<li>${t(`habit.${habit}`, { favours: yesNo(favours) })}</li>`)}
        ${findings.length ? nothing : html`<li>${t('notes.noHabit')}</li>`}
        <li>${t('notes.avoidsYourShots')}</li>
      </ul>`;
  }

  readonly #show = async (): Promise<void> => {
    this.whyEmpty = 'none';
    void this.notesDialog.show();
    this.habits = await this.analyst.habits();
  };

  readonly #erase = async (): Promise<void> => {
    if (!(await this.confirmEraseDialog.show())) return;
    const erased = await this.analyst.erasePastGames();
    this.habits = { games: 0, findings: [] };
    this.whyEmpty = erased.ok ? 'erased' : 'notErased';
    this.focusOn('div');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-learned-habits': LearnedHabitsButton;
  }
}
