import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { STANDARD_WEAPON_RULES } from '../../../rules/rule-sets.ts';
import { shipOfLength } from '../../../rules/ships.ts';
import { FIRING, type Rules } from '../../../rules/rules.ts';
import { MAX_SHIP_LENGTH, MAX_SHIPS } from '../../../rules/schema.ts';
import { sizeOf } from '../../../rules/shape.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';
import { announce, type Announcement } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import { drawHull } from '../art/draw-hull.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import { checkboxField } from '../checkbox-field.ts';
import { emit } from '../emit.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';

/**
 * Edits the fleet and the options of custom rules.
 *
 * @fires rules-change - the rules were edited, and may not fit the board
 */
@customElement('bs-fleet-editor')
export class FleetEditor extends AppElement {
  @property({ attribute: false }) rules!: Rules;

  @state() private errorMessage: Announcement | undefined;

  @query('.row button') private addButton!: HTMLElement;
  @query('#length') private lengthField!: HTMLSelectElement;

  static override styles = [
    controls,
    fields,
    hullStyles,
    css`
      :host {
        --hull: var(--steel);
        display: grid;
        gap: 0.4rem;
        font-size: 0.9rem;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3rem;
      }
      li button {
        gap: 0.3em;
        min-height: 36px;
        padding-inline: 0.5rem 0.2rem;
      }
      .ship-picture {
        width: calc(var(--ship-length) * 12px);
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        gap: 0.4rem;
        align-items: end;
      }
      .field {
        flex: 1 1 auto;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { fleet, firing, touching, weapons } = this.rules;
    const lengths = Array.from({ length: MAX_SHIP_LENGTH }, (_, index) => index + 1);
    // `keyed` recreates the buttons after each change, so that a second tap does not remove the next ship too.
    const ships = fleet.map(
      (ship, index) =>
        html`<li>
          <button
            aria-label=${t('editor.remove', { ship: shipLabel(ship), length: sizeOf(ship.shape) })}
            @click=${this.#remove.bind(this, index)}
          >
            ${drawHull(ship)} ${formatNumber(sizeOf(ship.shape))} ${icon('close')}
          </button>
        </li>`,
    );
    return html`<div class="row">
        <div class="field">
          <label class="caps-label" for="length">${t('editor.length')}</label>
          <select id="length">
            ${lengths.map((length) => html`<option value=${length} ?selected=${length === 3}>${formatNumber(length)}</option>`)}
          </select>
        </div>
        <button @click=${this.#add}>${t('editor.add')}</button>
        <div class="field">
          <label class="caps-label" for="firing">${t('editor.firing')}</label>
          <select id="firing" @change=${this.#chooseFiring}>
            ${FIRING.map((kind) => html`<option .selected=${kind === firing}>${t(`editor.firing.${kind}`)}</option>`)}
          </select>
        </div>
      </div>
      <ul aria-label=${t('editor.fleet')}>
        ${keyed(fleet, ships)}
      </ul>
      ${this.errorMessage ? html`<p class="error-message" role="alert">${announce(this.errorMessage)}</p>` : ''}
      ${checkboxField(t('editor.touching'), touching, this.#setTouching)}
      ${checkboxField(t('editor.weapons'), weapons !== undefined, this.#setWeapons)}`;
  }

  #edit(change: Partial<Rules>): void {
    const { length } = change.fleet ?? this.rules.fleet;
    const allowed = length >= 1 && length <= MAX_SHIPS;
    this.errorMessage = allowed ? undefined : { text: t('editor.fleetSize', { max: MAX_SHIPS }) };
    const { weapons, ...rules } = { ...this.rules, ...change };
    const keepsWeapons = weapons && rules.firing === 'single';
    if (allowed) emit(this, 'rules-change', keepsWeapons ? { ...rules, weapons } : rules);
  }

  #remove(index: number): void {
    this.addButton.focus();
    this.#edit({ fleet: this.rules.fleet.toSpliced(index, 1) });
  }

  readonly #add = (): void => {
    const fleet = [...this.rules.fleet, shipOfLength(Number(this.lengthField.value))];
    this.#edit({ fleet: fleet.sort((a, b) => sizeOf(b.shape) - sizeOf(a.shape)) });
  };

  readonly #chooseFiring = ({ target }: Event): void => {
    this.#edit({ firing: FIRING[(target as HTMLSelectElement).selectedIndex] ?? 'single' });
  };

  /** Special weapons work only with one shot a turn, so turning them on also sets `firing`. */
  readonly #setWeapons = (isOn: boolean): void => {
    this.#edit(
      isOn ? { weapons: STANDARD_WEAPON_RULES, firing: 'single' } : { weapons: undefined },
    );
  };

  readonly #setTouching = (touching: boolean): void => {
    this.#edit({ touching });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fleet-editor': FleetEditor;
  }
  interface HTMLElementEventMap {
    'rules-change': CustomEvent<Rules>;
  }
}
