import { signal } from '@preact/signals-core';
import { cellName } from '../../../../rules/notation.ts';
import type { GameView } from '../../../game-view.ts';
import { percent } from '../../../parts/board/heat-map.ts';
import { t } from '../../../text/messages.ts';

interface Hint {
  /** Each cell's chance of a hit. */
  readonly chances: Float64Array;
  readonly sentence: string;
  /** How many turns the game had when the hint was asked for. */
  readonly turns: number;
}

/** Fetches a hint, and keeps it until the next shot or until it is switched off. */
export class HintController {
  readonly #host: { readonly view: GameView };
  readonly #hint = signal<Hint>();

  constructor(host: { readonly view: GameView }) {
    this.#host = host;
  }

  /** The hint for the current turn, if one is shown. Reactive. */
  get shown(): Hint | undefined {
    const hint = this.#hint.value;
    return hint?.turns === this.#host.view.game.turns.length ? hint : undefined;
  }

  async toggle(): Promise<void> {
    const { view } = this.#host;
    const turns = view.game.turns.length;
    const chances = this.shown ? undefined : await view.hint();
    this.#hint.value = chances && { chances, turns, sentence: this.#describe(chances) };
  }

  #describe(chances: Float64Array): string {
    const best = Math.max(...chances);
    const cell = cellName(this.#host.view.rules.board, chances.indexOf(best));
    return t('battle.hintGiven', { chance: percent(best) / 100, cell });
  }
}
