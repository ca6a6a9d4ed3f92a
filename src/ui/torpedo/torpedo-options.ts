import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Game } from '../../game/game.ts';
import { torpedoesNeeded } from '../../rules/validate.ts';
import type { Rules, Torpedoes } from '../../rules/rules.ts';
import { MAX_TORPEDOES } from '../../rules/schema.ts';
import { announce, type Announcement } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../placing/rules-picker.ts';
import type { RulesPicker } from '../placing/rules-picker.ts';
import { optionsOf } from './records.ts';

/** Chooses the board, torpedoes and aids for a new torpedo game. The game in hand is not changed. */
@customElement('bs-torpedo-options')
export class TorpedoOptions extends Screen {
  @property({ attribute: false }) game!: Game;

  @state() private rules!: Rules;
  @state() private torpedoes: Torpedoes = { count: 0, hydrophone: false, returned: false };
  @state() private refusal: Announcement | undefined;

  @query('bs-rules-picker') private picker!: RulesPicker;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        display: grid;
        gap: 0.5rem;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.rules = this.game.header.rules;
    this.torpedoes = this.rules.torpedoes ?? this.torpedoes;
  }

  protected override render(): TemplateResult {
    return html`<bs-rules-picker boardOnly .rules=${this.rules} @rules-change=${this.#onRules}>
        <div class="field">
          <label class="eyebrow" for="count">Torpedoes</label>
          <input
            id="count"
            type="number"
            min="1"
            max=${MAX_TORPEDOES}
            value=${this.torpedoes.count}
            @change=${this.#onCount}
          />
        </div>
      </bs-rules-picker>
      ${this.#aid('hydrophone', 'Hydrophone: a miss tells the distance to a ship')}
      ${this.#aid('returned', 'A hit gives its torpedo back')}
      ${this.refusal ? html`<p class="refusal" role="alert">${announce(this.refusal)}</p>` : nothing}
      <button class="primary" @click=${this.#start}>Start a new game</button>`;
  }

  #aid(aid: 'hydrophone' | 'returned', label: string): TemplateResult {
    const toggle = (): void => {
      this.torpedoes = { ...this.torpedoes, [aid]: !this.torpedoes[aid] };
    };
    return html`<label class="switch"
      ><input type="checkbox" .checked=${this.torpedoes[aid]} @change=${toggle} /> ${label}</label
    >`;
  }

  readonly #onRules = ({ detail }: CustomEvent<Rules>): void => {
    this.rules = detail;
  };

  readonly #onCount = ({ target }: Event): void => {
    this.torpedoes = { ...this.torpedoes, count: (target as HTMLInputElement).valueAsNumber };
  };

  readonly #start = async ({ detail: clicks }: MouseEvent): Promise<void> => {
    if (clicks > 1 || !this.picker.confirm()) return;
    const rules = { ...this.rules, torpedoes: this.torpedoes };
    const [{ count }, needed] = [this.torpedoes, torpedoesNeeded(rules)];
    if (!Number.isInteger(count) || count < needed || count > MAX_TORPEDOES) {
      this.refusal = {
        text: `For a game that can be won, choose ${needed} to ${MAX_TORPEDOES} torpedoes.`,
      };
      return;
    }
    const { settings, games, navigation } = this.services;
    await settings.set(optionsOf(rules), rules);
    navigation.replace({ screen: 'game', id: await games.start({ rules, layout: [] }) });
    // A game with no shot in it was only the way to these options.
    if (this.game.turns.length === 0) await games.delete(this.game.header.id);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo-options': TorpedoOptions;
  }
}
