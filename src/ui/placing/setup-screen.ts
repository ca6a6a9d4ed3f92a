import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { DEFAULT_LEVEL, LEVELS } from '../../computer/levels.ts';
import { secureRandom } from '../../match/secure-random.ts';
import { isLegalDraft, type Draft, type Layout } from '../../rules/layout.ts';
import { validateRules } from '../../rules/validate.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import { PASS_PLAYERS, PASS_SETUP, SOLO_SETUP, type PassPlayers, type Setup } from '../setups.ts';
import { LEVEL_LINES } from '../wording/levels.ts';
import { placingScreenStyles } from './placement.styles.ts';
import './placement.ts';
import './rules-picker.ts';
import type { RulesPicker } from './rules-picker.ts';

function notesButton(): TemplateResult {
  void import('../levels/admiral-notes.ts');
  return html`<bs-admiral-notes></bs-admiral-notes>`;
}

/** Chooses the rules and places the first fleet, for a game on this device. */
@customElement('bs-setup')
export class SetupScreen extends Screen {
  /** Two people who share the device. Without them the opponent is the computer. */
  @property({ attribute: false }) players: PassPlayers | undefined;

  @state() private setup: Setup = { rules: CLASSIC, draft: [] };

  @query('bs-rules-picker') private picker!: RulesPicker;

  #starting = false;
  /** A fleet that the player has arranged is kept when the board changes, if it still can be. */
  #arranged = false;

  static override styles = [
    controls,
    fields,
    placingScreenStyles,
    css`
      .about {
        --height: 30px;
        display: flex;
        gap: 0.5rem;
        align-items: center;
        justify-content: space-between;
        min-height: 32px;
        padding-top: 2px;
        font-size: 0.85rem;
        line-height: 1.15;
      }
    `,
  ];

  get #setting(): typeof SOLO_SETUP {
    return this.players ? PASS_SETUP : SOLO_SETUP;
  }

  protected override firstUpdated(): void {
    this.arrive();
    void this.#restore();
  }

  protected override render(): TemplateResult {
    const { rules, level = DEFAULT_LEVEL, draft } = this.setup;
    return html`<bs-top-bar>
        <h1 tabindex="-1">
          ${this.players && html`<bdi>${this.players.names[0]}</bdi>: `}Place your fleet
        </h1>
        <bs-help-button></bs-help-button>
      </bs-top-bar>
      ${
        draft.length
          ? html`<bs-placement
              .rules=${rules}
              .draft=${draft}
              @draft-change=${this.#onDraft}
              @fleet-ready=${this.#start}
            >
              <bs-rules-picker .rules=${rules} @rules-change=${this.#onRules}>
                <div class="field" ?hidden=${this.players !== undefined}>
                  <label class="eyebrow" for="level">Level</label>
                  <select id="level" aria-describedby="about" @change=${this.#onLevel}>
                    ${LEVELS.map((name, index) => html`<option .selected=${index === LEVELS.indexOf(level)}>${name}</option>`)}
                  </select>
                </div>
                <div slot="about" class="about" ?hidden=${this.players !== undefined}>
                  <p id="about" class="muted">${LEVEL_LINES[level]}</p>
                  ${level === 'Admiral' ? notesButton() : nothing}
                </div>
              </bs-rules-picker>
            </bs-placement>`
          : nothing
      }`;
  }

  async #restore(): Promise<void> {
    const stored = await this.services.settings.get(this.#setting);
    const setup = stored && !validateRules(stored.rules) ? stored : this.setup;
    if (isLegalDraft(setup.rules, setup.draft)) this.setup = setup;
    else this.#change({ ...setup, draft: randomLayout(setup.rules, secureRandom()) });
  }

  #change(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    void this.services.settings.set(this.#setting, this.setup);
  }

  readonly #onDraft = ({ detail: draft }: CustomEvent<Draft>): void => {
    this.#arranged = true;
    this.#change({ draft });
  };

  readonly #onRules = ({ detail: rules }: CustomEvent<Rules>): void => {
    const { draft } = this.setup;
    this.#change({
      rules,
      draft:
        this.#arranged && isLegalDraft(rules, draft) ? draft : randomLayout(rules, secureRandom()),
    });
  };

  readonly #onLevel = ({ target }: Event): void => {
    this.#change({ level: LEVELS[(target as HTMLSelectElement).selectedIndex] ?? DEFAULT_LEVEL });
  };

  readonly #start = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    if (this.#starting || !this.picker.confirm()) return;
    this.#starting = true;
    const { games, settings, navigation } = this.services;
    try {
      const id = await games.start({ ...this.setup, layout, people: this.players });
      // Only a rematch is started by the second player.
      if (this.players) await settings.set(PASS_PLAYERS, { ...this.players, starter: 0 });
      await settings.set(this.#setting, { ...this.setup, draft: [] });
      if (!this.left.aborted) navigation.replace({ screen: 'game', id });
    } catch (error) {
      this.#starting = false;
      throw error;
    }
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-setup': SetupScreen;
  }
}
