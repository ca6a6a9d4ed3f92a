import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DEFAULT_LEVEL, LEVELS } from '../../../computer/levels.ts';
import { wrapperStyles } from '../../../ui/parts/styles/wrapper.styles.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import type { Layout } from '../../../rules/layout.ts';
import '../../../ui/parts/admiral-notes.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/placement/new-game.ts';
import type { ExtraFields } from '../../../ui/parts/placement/new-game.ts';
import type { Setup } from '../../../ui/settings.ts';
import { levelLabel } from '../../../ui/text/labels.ts';
import { t } from '../../../ui/text/messages.ts';
import { startComputerGame } from '../driver.ts';
import { COMPUTER_SETUP } from '../settings.ts';

const levelFields: ExtraFields = ({ level = DEFAULT_LEVEL }, change) => {
  const choose = ({ target }: Event): void => {
    change({ level: LEVELS[(target as HTMLSelectElement).selectedIndex] ?? DEFAULT_LEVEL });
  };
  return html`<div class="field">
      <label class="caps-label" for="level">${t('computer.level')}</label>
      <select id="level" aria-describedby="about" @change=${choose}>
        ${LEVELS.map((each) => html`<option .selected=${each === level}>${levelLabel(each)}</option>`)}
      </select>
    </div>
    <div slot="about">
      <p id="about" class="muted">${t(`level.${level}.about`)}</p>
      ${level === 'Admiral' ? html`<bs-admiral-notes></bs-admiral-notes>` : nothing}
    </div>`;
};

/** Sets up a game against the computer. */
@customElement('bs-computer')
export class ComputerScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  static override styles = wrapperStyles;

  protected override render(): TemplateResult {
    return html`<bs-new-game
      .setting=${COMPUTER_SETUP}
      .extraFields=${levelFields}
      .start=${this.#start}
    ></bs-new-game>`;
  }

  readonly #start = ({ rules, level = DEFAULT_LEVEL }: Setup, layout: Layout): Promise<string> =>
    startComputerGame(this.services, rules, level, layout);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-computer': ComputerScreen;
  }
}
