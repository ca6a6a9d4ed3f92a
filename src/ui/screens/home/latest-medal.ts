import { consume } from '@lit/context';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { medalsIn } from '../../../review/medals.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import { medalItem, medalStyles } from '../../parts/medal.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { unfinishedGamesContext, type UnfinishedGames } from '../../services.ts';
import { t } from '../../text/messages.ts';

/** The medal that the player earned last, if any. */
@customElement('bs-latest-medal')
export class LatestMedal extends AppElement {
  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  readonly #medal = loadingTask(
    this,
    () => [],
    async () => {
      const { games } = await this.games.loadHistory();
      return [...medalsIn(games).keys()].at(-1);
    },
  );

  static override styles = [
    controls,
    medalStyles,
    css`
      :host {
        display: contents;
      }
      .medal {
        justify-content: center;
      }
      .medal svg {
        width: 28px;
      }
    `,
  ];

  protected override render(): unknown {
    const medal = this.#medal.value;
    return medal
      ? html`<ul aria-label=${t('medal.latest')}>
          ${medalItem(medal, true)}
        </ul>`
      : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-latest-medal': LatestMedal;
  }
}
