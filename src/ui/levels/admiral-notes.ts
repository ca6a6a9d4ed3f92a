import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { Screen } from '../parts/screen.ts';
import type { Archive } from '../services.ts';
import { inPlainWords } from '../wording/habits.ts';
import { counted } from '../wording/words.ts';

/** A button that shows what the Admiral has learned of this player, and can erase it. */
@customElement('bs-admiral-notes')
export class AdmiralNotes extends Screen {
  @state() private habits: Awaited<ReturnType<Archive['habits']>> | undefined;
  @state() private erased = false;

  @query('#notes') private notes!: Dialog;
  @query('#question') private question!: Dialog;

  static override styles = [
    controls,
    css`
      #open {
        min-height: var(--height, 44px);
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
        border-left: 4px solid var(--accent);
        font: italic 1.1rem var(--display);
      }
    `,
  ];

  protected override render(): unknown {
    return html`<button id="open" aria-haspopup="dialog" @click=${this.#show}>
        <slot>Its notes</slot>
      </button>
      <bs-dialog id="notes" heading="The Admiral’s notes">
        <div tabindex="-1" aria-live="polite">${this.#findings()}</div>
        <p class="muted">
          It notes where you hid your fleet and where you fired, only once a game is over. It never
          sees a fleet in play, and its notes stay on this device.
        </p>
        ${this.habits?.games ? html`<button @click=${this.#erase}>Erase its notes</button>` : nothing}
      </bs-dialog>
      <bs-dialog id="question" heading="Erase the Admiral’s notes?" action="Erase">
        <p>It will meet you as a stranger again. Your games are kept.</p>
      </bs-dialog>`;
  }

  #findings(): unknown {
    if (!this.habits) return html`<p>Reading its notes…</p>`;
    const { games, findings } = this.habits;
    if (!games)
      return html`<p>
        ${this.erased ? 'Erased.' : 'Nothing yet.'} It will learn from the next game that you
        finish.
      </p>`;
    return html`<p>From your last ${games > 1 ? counted(games, 'game') : 'game'}:</p>
      <ul>
        ${findings.map((finding) => html`<li>${inPlainWords(finding)}</li>`)}
        ${findings.length ? nothing : html`<li>No habit in your hiding stands out so far.</li>`}
        <li>It hides its own ships where you tend to look late.</li>
      </ul>`;
  }

  readonly #show = async (): Promise<void> => {
    this.erased = false;
    void this.notes.show();
    this.habits = await (await this.services.games.archive()).habits();
  };

  readonly #erase = async (): Promise<void> => {
    if (!(await this.question.show())) return;
    await (await this.services.games.archive()).forgetHabits();
    this.habits = { games: 0, findings: [] };
    this.erased = true;
    this.focusOn('div');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-admiral-notes': AdmiralNotes;
  }
}
