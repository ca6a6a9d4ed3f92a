import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { SIDES, withSide, type Side } from '../../game/record.ts';
import { tidyName } from '../friend/names.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../placing/setup-screen.ts';
import { PASS_PLAYERS, type PassPlayers } from '../setups.ts';
import './cover.ts';

const USUAL: PassPlayers = { names: ['Player 1', 'Player 2'], starter: 0 };

/** Names two players on one device, and lets the first place a fleet. The second does so in the game. */
@customElement('bs-pass')
export class PassScreen extends Screen {
  @state() private players: PassPlayers | undefined;
  @state() private covered = true;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        display: contents;
      }
      .names {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 0.6rem;
        text-align: start;
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    this.players = (await this.services.settings.get(PASS_PLAYERS)) ?? USUAL;
  }

  protected override render(): unknown {
    const { players } = this;
    if (!players) return nothing;
    if (!this.covered) return html`<bs-setup .players=${players}></bs-setup>`;
    return html`<bs-cover name=${players.names[0]} @cover-lift=${this.#lift}>
      <p class="muted">Each of you hides a fleet while the other looks away.</p>
      <div class="names">${SIDES.map((side) => this.#nameField(players, side))}</div>
    </bs-cover>`;
  }

  #nameField(players: PassPlayers, side: Side): TemplateResult {
    const rename = ({ target }: Event): void => {
      const name = tidyName((target as HTMLInputElement).value) || USUAL.names[side];
      this.players = { ...players, names: withSide(players.names, side, name) };
      void this.services.settings.set(PASS_PLAYERS, this.players);
    };
    return html`<div class="field">
      <label class="eyebrow" for="name-${side}">${USUAL.names[side]}</label>
      <input
        id="name-${side}"
        dir="auto"
        maxlength="40"
        .value=${guard([], () => players.names[side])}
        @input=${rename}
      />
    </div>`;
  }

  readonly #lift = (): void => {
    this.covered = false;
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-pass': PassScreen;
  }
}
