import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Setting } from '../../../storage/stored-settings.ts';
import '../../parts/learned-habits.ts';
import { AppElement } from '../../parts/app-element.ts';
import { portrait } from '../../parts/art/portraits.ts';
import { badgeStyles } from '../../parts/badge.ts';
import { languageField } from '../../parts/language-field.ts';
import { nameField } from '../../parts/name-field.ts';
import { gameplayCheckboxes } from '../../parts/gameplay-checkboxes.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { fields } from '../../parts/styles/fields.styles.ts';
import { pageLayout, pageStyles } from '../../parts/styles/page.styles.ts';
import '../../parts/top-bar.ts';
import { OWN_NAME, COMPUTER_PAUSE_MS, PAUSE_MS_BY_PACE, THEME, THEMES } from '../../settings.ts';
import { t } from '../../text/messages.ts';
import './backup-card.ts';

const PACE_NAMES = ['quick', 'normal', 'leisurely'] as const;

@customElement('bs-settings')
export class SettingsScreen extends AppElement {
  /** How many backups have been imported. A change makes the name field show the stored name. */
  @state() private importCount = 0;

  static override styles = [
    controls,
    fields,
    pageLayout,
    pageStyles,
    badgeStyles,
    css`
      .actions .field {
        flex-basis: 9rem;
      }
      .admiral-row p {
        flex: 1 1 6rem;
      }
      .admiral-row {
        --badge-size: 48px;
        display: flex;
        flex-wrap: wrap;
        gap: 0.75rem;
        align-items: center;
        justify-content: space-between;
      }
    `,
  ];

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  /** The Admiral is the strongest computer opponent, which learns the player's habits. */
  protected override render(): TemplateResult {
    const { settings } = this;
    const themes = new Map(THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)]));
    const paces = new Map(
      PACE_NAMES.map((pace) => [PAUSE_MS_BY_PACE[pace], t(`settings.pace.${pace}`)]),
    );
    return html`<bs-top-bar><h1 tabindex="-1">${t('settings.title')}</h1></bs-top-bar>
      <section class="card">
        ${nameField(settings.get(OWN_NAME) ?? '', this.importCount, (name) => void settings.set(OWN_NAME, name))}
        ${languageField(settings)}
        <div class="actions">
          ${this.#select(t('settings.theme'), THEME, themes, 'system')}
          ${this.#select(t('settings.pace'), COMPUTER_PAUSE_MS, paces, PAUSE_MS_BY_PACE.normal)}
        </div>
        ${gameplayCheckboxes(settings)}
      </section>
      <section class="card">
        <div class="admiral-row">
          ${portrait('Admiral')}
          <p>${t('settings.admiral')}</p>
          <bs-learned-habits></bs-learned-habits>
        </div>
      </section>
      <bs-backup @backup-import=${() => this.importCount++}></bs-backup>`;
  }

  /** `labels` has the label of each value that the setting can take. */
  #select<T>(
    label: string,
    setting: Setting<T>,
    labels: ReadonlyMap<T, string>,
    fallback: T,
  ): TemplateResult {
    const chosen = this.settings.get(setting) ?? fallback;
    const change = ({ target }: Event): void => {
      const value = [...labels.keys()][(target as HTMLSelectElement).selectedIndex];
      void this.settings.set(setting, value ?? fallback);
    };
    return html`<div class="field">
      <label class="caps-label" for=${setting.name}>${label}</label>
      <select id=${setting.name} @change=${change}>
        ${[...labels].map(([value, text]) => html`<option .selected=${value === chosen}>${text}</option>`)}
      </select>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-settings': SettingsScreen;
  }
}
