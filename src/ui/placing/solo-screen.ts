import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { DEFAULT_LEVEL, LEVELS } from '../../computer/levels.ts';
import { freshRandom } from '../../match/entropy.ts';
import { fits } from '../../rules/fit.ts';
import { isLegalDraft, type Draft, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import { CLASSIC, type Rules } from '../../rules/rules.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import { SOLO_SETUP, type SoloSetup } from '../settings.ts';
import { placingScreenStyles } from './placement.styles.ts';
import './placement.ts';
import './rules-picker.ts';
import type { RulesPicker } from './rules-picker.ts';

/** Sets up a game against the computer. */
@customElement('bs-solo')
export class SoloScreen extends Screen {
  @state() private setup: SoloSetup = { rules: CLASSIC, level: DEFAULT_LEVEL, draft: [] };

  @query('bs-rules-picker') private picker!: RulesPicker;

  #starting = false;
  /** A fleet that the player has arranged is kept when the board changes, if it still can be. */
  #arranged = false;

  static override styles = [controls, fields, placingScreenStyles];

  protected override firstUpdated(): void {
    this.focusOn('h1');
    void this.#restore();
  }

  protected override render(): TemplateResult {
    const { rules, level, draft } = this.setup;
    return html`<bs-top-bar>
        <h1 tabindex="-1">Place your fleet</h1>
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
                <div class="field">
                  <label class="eyebrow" for="level">Level</label>
                  <select id="level" @change=${this.#onLevel}>
                    ${LEVELS.map((name, index) => html`<option .selected=${index === LEVELS.indexOf(level)}>${name}</option>`)}
                  </select>
                </div>
              </bs-rules-picker>
            </bs-placement>`
          : nothing
      }`;
  }

  async #restore(): Promise<void> {
    const stored = await this.services.settings.get(SOLO_SETUP);
    const setup = stored && fits(stored.rules) ? stored : this.setup;
    if (isLegalDraft(setup.rules, setup.draft)) this.setup = setup;
    else this.#change({ ...setup, draft: randomLayout(setup.rules, freshRandom()) });
  }

  #change(change: Partial<SoloSetup>): void {
    this.setup = { ...this.setup, ...change };
    void this.services.settings.set(SOLO_SETUP, this.setup);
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
        this.#arranged && isLegalDraft(rules, draft) ? draft : randomLayout(rules, freshRandom()),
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
      const id = await games.startSolo(this.setup.rules, this.setup.level, layout);
      await settings.set(SOLO_SETUP, { ...this.setup, draft: [] });
      if (!this.left.aborted) navigation.replace({ screen: 'game', id });
    } catch (error) {
      this.#starting = false;
      throw error;
    }
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-solo': SoloScreen;
  }
}
