import { consume } from '@lit/context';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf } from '../../../game/game.ts';
import { personalBest } from '../../../review/statistics.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { historyContext, type History } from '../../../ui/services.ts';
import { rich } from '../../../ui/text/messages.ts';
import type { TorpedoGame } from '../driver.ts';
import { storedBestSetting } from '../settings.ts';

/** The fewest shots in a win with this game's options, this game included once it is over. */
@customElement('bs-personal-best')
export class PersonalBestLine extends AppElement {
  @consume({ context: historyContext })
  private history!: History;

  @property({ attribute: false }) view!: TorpedoGame;

  readonly #finished = loadingTask(
    this,
    () => [],
    () => this.history.load(),
  );

  protected override render(): unknown {
    const { view } = this;
    const games = this.#finished.value?.games;
    if (!games) return nothing;
    const stored = this.settings.get(storedBestSetting(view.rules));
    const best = personalBest(
      outcomeOf(view.game) ? [...games, view.facts] : games,
      view.rules,
      stored,
    );
    if (!best) return nothing;
    const key = best.game === view.id ? 'torpedo.newBest' : 'torpedo.best';
    return html`<span>${rich(key, { count: best.shots })}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-personal-best': PersonalBestLine;
  }
}
