import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { secureRandom } from '../../../match/secure-random.ts';
import { hasOnlyLegalPlacements, type Draft, type Layout } from '../../../rules/layout.ts';
import { randomLayout } from '../../../rules/random-layout.ts';
import { CLASSIC } from '../../../rules/rule-sets.ts';
import { validateRules } from '../../../rules/validate.ts';
import type { Setting } from '../../../storage/stored-settings.ts';
import type { ChosenRules, Setup } from '../../setup.ts';
import { rich, t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import '../help-button.ts';
import '../rules/game-options.ts';
import type { ExtraOption, GameOptions } from '../rules/game-options.ts';
import { RulesForm, type RulesSupportCheck } from '../rules/rules-form.ts';
import { controls } from '../styles/controls.styles.ts';
import '../top-bar.ts';
import { placingScreenStyles } from './placement.styles.ts';
import './placement.ts';

/** Builds the extra option that a game mode adds to the setup page. */
export type ExtraOptionBuilder = (
  setup: Setup,
  change: (change: Partial<Setup>) => void,
) => ExtraOption;

/** The page on which the player chooses the rules and places a fleet, before a game is created. */
@customElement('bs-new-game')
export class NewGame extends AppElement {
  /** Where the rules and the fleet are kept between visits. */
  @property({ attribute: false }) setting!: Setting<Setup>;
  /** Creates the game, and resolves to its id. */
  @property({ attribute: false }) start!: (setup: Setup, layout: Layout) => Promise<string>;
  @property({ attribute: false }) extraOption: ExtraOptionBuilder | undefined;
  /** Gives the reason why the game mode cannot play some rules, or `undefined` if it can. */
  @property({ attribute: false }) whyUnsupported: RulesSupportCheck | undefined;
  /** Shown in the heading when more than one person uses the device. */
  @property() playerName = '';

  /** The player's choices so far. `draft` has each ship's placement, or `null` if it is unplaced. */
  @state() private setup: Setup = { rules: CLASSIC, draft: [] };

  @query('bs-game-options') private options!: GameOptions;

  #rulesForm!: RulesForm;

  #starting = false;

  static override styles = [controls, placingScreenStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    const stored = this.settings.get(this.setting);
    if (stored && validateRules(stored.rules).ok) this.setup = stored;
    this.#rulesForm = new RulesForm(this.setup, this.#onRules, this.whyUnsupported);
    const { rules, draft } = this.setup;
    if (hasOnlyLegalPlacements(rules, draft)) return;
    this.setup = { ...this.setup, draft: randomLayout(rules, secureRandom()) };
    // The random layout is stored as a default, rather than as the player's own choice.
    void this.settings.setOnPlayersBehalf(this.setting, this.setup);
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const { rules, draft } = this.setup;
    const name = this.playerName;
    return html`<bs-top-bar>
        <h1 tabindex="-1">${name ? rich('place.titleFor', { name }) : t('place.title')}</h1>
        <bs-help-button .rules=${rules}></bs-help-button>
      </bs-top-bar>
      <bs-placement
        .rules=${rules}
        .draft=${draft}
        @draft-change=${this.#onDraft}
        @fleet-ready=${this.#onReady}
      >
        <bs-game-options
          .form=${this.#rulesForm}
          .extra=${this.extraOption?.(this.setup, this.#change)}
        ></bs-game-options>
      </bs-placement>`;
  }

  readonly #change = (change: Partial<Setup>): void => {
    this.setup = { ...this.setup, ...change };
    void this.settings.set(this.setting, this.setup);
  };

  readonly #onDraft = ({ detail: draft }: CustomEvent<Draft>): void => {
    this.#change({ draft });
  };

  readonly #onRules = (chosen: ChosenRules): void => {
    const { draft } = this.setup;
    const fits = hasOnlyLegalPlacements(chosen.rules, draft);
    this.#change({ ...chosen, draft: fits ? draft : randomLayout(chosen.rules, secureRandom()) });
  };

  readonly #onReady = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    if (this.#starting || !this.options.reportValidity()) return;
    this.#starting = true;
    const id = await this.start(this.setup, layout);
    // The stored draft is cleared, so that the next game starts with a new layout.
    await this.settings.set(this.setting, { ...this.setup, draft: [] });
    if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-new-game': NewGame;
  }
}
