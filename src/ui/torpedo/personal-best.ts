import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { outcomeOf, type Game } from '../../game/game.ts';
import { Screen } from '../parts/screen.ts';
import { counted } from '../wording/words.ts';
import { bestOf } from './records.ts';

/** Shows the best win with these options, and records this game if it is a better one. */
@customElement('bs-personal-best')
export class PersonalBest extends Screen {
  @property({ attribute: false }) game!: Game;

  @state() private best: { shots: number; game: string } | undefined;

  protected override async firstUpdated(): Promise<void> {
    const { header, shots } = this.game;
    const { settings } = this.services;
    let best = await settings.get(bestOf(header.rules));
    if (outcomeOf(this.game)?.by === 'sinking' && shots.length < (best?.shots ?? Infinity)) {
      best = { shots: shots.length, game: header.id };
      await settings.set(bestOf(header.rules), best);
    }
    this.best = best;
  }

  protected override render(): unknown {
    if (!this.best) return nothing;
    const isNew = this.best.game === this.game.header.id;
    return html`<span
      >${isNew ? 'New personal best' : 'Personal best'}:
      <b>${counted(this.best.shots, 'shot')}</b></span
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-personal-best': PersonalBest;
  }
}
