import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { secureRandom } from '../../../match/secure-random.ts';
import { isLegalDraft, type Draft, type Layout } from '../../../rules/layout.ts';
import { randomLayout } from '../../../rules/random-layout.ts';
import { CLASSIC } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { validateRules } from '../../../rules/validate.ts';
import type { Setting } from '../../../storage/stored-settings.ts';
import type { Setup } from '../../settings.ts';
import { rich, t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import '../help-button.ts';
import '../rules/rules-picker.ts';
import type { RulesPicker } from '../rules/rules-picker.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import '../top-bar.ts';
import { placingScreenStyles } from './placement.styles.ts';
import './placement.ts';

/** Renders a mode's own fields among those of the rules. See the slots of `bs-rules-picker`. */
export type ExtraFields = (
  setup: Setup,
  change: (change: Partial<Setup>) => void,
) => TemplateResult;

/** The page on which the player chooses the rules and places a fleet, before a game is created. */
@customElement('bs-new-game')
export class NewGame extends AppElement {
  /** Where the rules and the fleet are kept between visits. */
  @property({ attribute: false }) setting!: Setting<Setup>;
  /** Creates the game, and resolves to its id. */
  @property({ attribute: false }) start!: (setup: Setup, layout: Layout) => Promise<string>;
  @property({ attribute: false }) extraFields: ExtraFields | undefined;
  /** Shown in the heading, where more than one person uses the device. */
  @property() playerName = '';

  @state() private setup: Setup = { rules: CLASSIC, draft: [] };

  @query('bs-rules-picker') private picker!: RulesPicker;

  #starting = false;

  static override styles = [
    controls,
    fields,
    placingScreenStyles,
    css`
      [slot='about'] {
        --notes-button-height: 30px;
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

  override connectedCallback(): void {
    super.connectedCallback();
    const stored = this.settings.get(this.setting);
    if (stored && validateRules(stored.rules).ok) this.setup = stored;
    const { rules, draft } = this.setup;
    if (isLegalDraft(rules, draft)) return;
    this.setup = { ...this.setup, draft: randomLayout(rules, secureRandom()) };
    void this.settings.suggest(this.setting, this.setup);
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const { rules, draft, refused } = this.setup;
    const name = this.playerName;
    return html`<bs-top-bar>
        <h1 tabindex="-1">${name ? rich('place.titleFor', { name }) : t('place.title')}</h1>
        <bs-help-button></bs-help-button>
      </bs-top-bar>
      <bs-placement
        .rules=${rules}
        .draft=${draft}
        @draft-change=${this.#onDraft}
        @fleet-ready=${this.#onReady}
      >
        <bs-rules-picker
          .rules=${rules}
          .lastRefused=${refused}
          @rules-change=${this.#onRules}
          @refusal-change=${this.#onRefusal}
        >
          ${this.extraFields?.(this.setup, this.#change)}
        </bs-rules-picker>
      </bs-placement>`;
  }

  readonly #change = (change: Partial<Setup>): void => {
    this.setup = { ...this.setup, ...change };
    void this.settings.set(this.setting, this.setup);
  };

  readonly #onDraft = ({ detail: draft }: CustomEvent<Draft>): void => {
    this.#change({ draft });
  };

  readonly #onRules = ({ detail: rules }: CustomEvent<Rules>): void => {
    const { draft } = this.setup;
    const keep = isLegalDraft(rules, draft);
    this.#change({ rules, draft: keep ? draft : randomLayout(rules, secureRandom()) });
  };

  readonly #onRefusal = ({ detail: refused }: CustomEvent<Rules | null>): void => {
    this.#change({ refused });
  };

  readonly #onReady = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    if (this.#starting || !this.picker.confirm()) return;
    this.#starting = true;
    const id = await this.start(this.setup, layout);
    await this.settings.set(this.setting, { ...this.setup, draft: [] });
    if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-new-game': NewGame;
  }
}
