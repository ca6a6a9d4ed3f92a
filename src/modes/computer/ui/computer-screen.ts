import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DEFAULT_LEVEL, LEVELS } from '../../../computer/levels.ts';
import type { Layout } from '../../../rules/layout.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { portrait } from '../../../ui/parts/art/portraits.ts';
import '../../../ui/parts/placement/new-game.ts';
import type { ExtraOptionBuilder } from '../../../ui/parts/placement/new-game.ts';
import { choiceCards } from '../../../ui/parts/rules/choice-cards.ts';
import { screenWrapperStyles } from '../../../ui/parts/styles/wrapper.styles.ts';
import type { Setup } from '../../../ui/setup.ts';
import { levelLabel } from '../../../ui/text/labels.ts';
import { t, importAfterTranslations } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { startComputerGame } from '../driver.ts';
import { COMPUTER_SETUP } from '../settings.ts';

/** The button appears once its code has arrived. */
function notesButton(): TemplateResult {
  importAfterTranslations('secondaryScreens', () => import('../../../ui/parts/learned-habits.ts'));
  return html`<bs-learned-habits></bs-learned-habits>`;
}

const levelOption: ExtraOptionBuilder = ({ level = DEFAULT_LEVEL }, change) => {
  const cards = LEVELS.map((each) => ({
    picture: portrait(each),
    name: levelLabel(each),
    description: t(`level.${each}.about`),
    isChosen: each === level,
    choose: change.bind(undefined, { level: each }),
  }));
  return {
    name: levelLabel(level),
    picture: portrait(level),
    choices: () =>
      html`${choiceCards(t('computer.level'), cards)}
      ${level === 'Admiral' ? notesButton() : nothing}`,
  };
};

/** Sets up a game against the computer. */
@customElement('bs-computer')
export class ComputerScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  static override styles = screenWrapperStyles;

  protected override render(): TemplateResult {
    return html`<bs-new-game
      .setting=${COMPUTER_SETUP}
      .extraOption=${levelOption}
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
