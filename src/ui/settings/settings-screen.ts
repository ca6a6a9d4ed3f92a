import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Setting } from '../../storage/stored-settings.ts';
import { playEffect, wakeAudio } from '../feel/effects.ts';
import { nameField } from '../friend/name-field.ts';
import '../levels/admiral-notes.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { pageLayout, pageStyles } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import { ALWAYS_AIM, MUTED, OWN_NAME, PACE, THEME } from '../preferences.ts';
import { showTheme } from '../theme.ts';
import './backup-card.ts';

const THEMES = { 'As the system': 'system', Light: 'light', Dark: 'dark' };
const PACES = { Quick: 150, Normal: 500, Leisurely: 1200 };

@customElement('bs-settings')
export class SettingsScreen extends Screen {
  @state() private values: ReadonlyMap<Setting<unknown>, unknown> | undefined;

  /** The name field is filled again each time that the settings are read. */
  #loads = 0;

  static override styles = [
    controls,
    fields,
    pageLayout,
    pageStyles,
    css`
      .actions .field {
        flex-basis: 9rem;
      }
      .notes {
        display: flex;
        gap: 0.75rem;
        align-items: center;
        justify-content: space-between;
      }
    `,
  ];

  protected override firstUpdated(): void {
    this.arrive();
    void this.#load();
  }

  protected override render(): TemplateResult {
    return html`<bs-top-bar><h1 tabindex="-1">Settings</h1></bs-top-bar> ${
        this.values
          ? html`<section class="card">
                ${nameField(this.#get(OWN_NAME, ''), this.#loads, this.#rename)}
                <div class="actions">
                  ${this.#choice('Theme', THEME, THEMES, 'system', showTheme)}
                  ${this.#choice('Computer’s pace', PACE, PACES, PACES.Normal)}
                </div>
                <div>
                  ${this.#switch('Sound and vibration', !this.#get(MUTED, false), this.#setSound)}
                  ${this.#switch(
                    'Confirm shots: the first tap aims, the second fires',
                    this.#get(ALWAYS_AIM, false),
                    (on) => {
                      this.#set(ALWAYS_AIM, on);
                    },
                  )}
                </div>
              </section>
              <section class="card">
                <div class="notes">
                  <p>The Admiral learns from the games that you finish.</p>
                  <bs-admiral-notes></bs-admiral-notes>
                </div>
              </section>
              <bs-backup @backup-import=${this.#load}></bs-backup>`
          : nothing
      }`;
  }

  #choice<T>(
    label: string,
    setting: Setting<T>,
    options: Record<string, T>,
    usual: T,
    then?: (value: T) => void,
  ): TemplateResult {
    const change = ({ target }: Event): void => {
      const value = Object.values(options)[(target as HTMLSelectElement).selectedIndex] ?? usual;
      this.#set(setting, value);
      then?.(value);
    };
    return html`<div class="field">
      <label class="eyebrow" for=${setting.name}>${label}</label>
      <select id=${setting.name} @change=${change}>
        ${Object.entries(options).map(([name, value]) => html`<option .selected=${value === this.#get(setting, usual)}>${name}</option>`)}
      </select>
    </div>`;
  }

  #switch(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
    return html`<label class="switch"
      ><input type="checkbox" .checked=${on} @change=${set.bind(this, !on)} /> ${label}</label
    >`;
  }

  #get<T>(setting: Setting<T>, usual: T): T {
    return (this.values?.get(setting) as T | undefined) ?? usual;
  }

  #set<T>(setting: Setting<T>, value: T): void {
    this.values = new Map(this.values).set(setting, value);
    void this.services.settings.set(setting, value);
  }

  readonly #load = async (): Promise<void> => {
    const all: Setting<unknown>[] = [OWN_NAME, THEME, MUTED, ALWAYS_AIM, PACE];
    const read = async (setting: Setting<unknown>): Promise<[Setting<unknown>, unknown]> => [
      setting,
      await this.services.settings.get(setting),
    ];
    this.values = new Map(await Promise.all(all.map(read)));
    this.#loads++;
    showTheme(this.#get(THEME, 'system'));
  };

  readonly #rename = (name: string): void => {
    this.#set(OWN_NAME, name);
  };

  readonly #setSound = (on: boolean): void => {
    this.#set(MUTED, !on);
    if (!on) return;
    wakeAudio();
    playEffect('hit');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-settings': SettingsScreen;
  }
}
