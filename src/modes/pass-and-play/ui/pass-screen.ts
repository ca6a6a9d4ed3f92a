import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { SIDES, withValueForSide, type Side } from '../../../game/record.ts';
import { MAX_NAME_LENGTH } from '../../../rules/basic-schemas.ts';
import type { Layout } from '../../../rules/layout.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { normaliseName } from '../../../ui/parts/name-field.ts';
import '../../../ui/parts/placement/new-game.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { screenWrapperStyles } from '../../../ui/parts/styles/wrapper.styles.ts';
import type { Setup } from '../../../ui/setup.ts';
import { t } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { startPassAndPlay } from '../driver.ts';
import { PASS_AND_PLAY_PLAYERS, PASS_AND_PLAY_SETUP, type PassPlayers } from '../settings.ts';
import './hand-over.ts';

const defaultName = (side: Side): string => t('pass.player', { number: side + 1 });

/** Names the two players, and lets the first choose the rules and place a fleet. */
@customElement('bs-pass')
export class PassScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @property({ type: Boolean }) rematch = false;

  @state() private handedOver = false;

  static override styles = [
    controls,
    fields,
    screenWrapperStyles,
    css`
      .names {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
        gap: 0.6rem;
        text-align: start;
      }
    `,
  ];

  get #players(): PassPlayers {
    const stored = this.settings.get(PASS_AND_PLAY_PLAYERS);
    return {
      names: stored?.names ?? [defaultName(0), defaultName(1)],
      starter: stored && this.rematch ? stored.starter : 0,
    };
  }

  protected override render(): TemplateResult {
    const [name] = this.#players.names;
    if (this.handedOver)
      return html`<bs-new-game
        playerName=${name}
        .setting=${PASS_AND_PLAY_SETUP}
        .start=${this.#start}
      ></bs-new-game>`;
    return html`<bs-hand-over
      .names=${this.#players.names}
      @hand-over-confirm=${() => (this.handedOver = true)}
    >
      <p class="muted">${t('pass.about')}</p>
      <div class="names">${SIDES.map((side) => this.#nameField(side))}</div>
    </bs-hand-over>`;
  }

  /** The field is filled only once, so that rendering does not disturb typing. */
  #nameField(side: Side): TemplateResult {
    const players = this.#players;
    const rename = ({ target }: Event): void => {
      const name = normaliseName((target as HTMLInputElement).value) || defaultName(side);
      // With another name it is no longer a rematch.
      void this.settings.set(PASS_AND_PLAY_PLAYERS, {
        starter: 0,
        names: withValueForSide(players.names, side, name),
      });
    };
    return html`<div class="field">
      <label class="caps-label" for="name-${side}">${defaultName(side)}</label>
      <input
        id="name-${side}"
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        .value=${guard([], () => players.names[side])}
        @input=${rename}
      />
    </div>`;
  }

  readonly #start = ({ rules }: Setup, layout: Layout): Promise<string> =>
    startPassAndPlay(this.services, rules, this.#players, layout);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-pass': PassScreen;
  }
}
