import { signal } from '@preact/signals-core';
import type { Hint } from '../../../../computer/admiral/assess.ts';
import type { Board } from '../../../../rules/board.ts';
import { cellName } from '../../../../rules/notation.ts';
import type { GameView } from '../../../game-view.ts';
import { percent } from '../../../parts/board/heat-map.ts';
import { t } from '../../../text/messages.ts';
import { weaponUseLabel } from '../../../text/weapons.ts';

interface ShownHint extends Hint {
  /** The length of `game.turnEntries` when the hint was asked for. */
  readonly entryCount: number;
}

/** Fetches a hint, and keeps it until the next shot or until it is switched off. */
export class HintController {
  readonly #host: { readonly view: GameView };
  readonly #hint = signal<ShownHint>();

  constructor(host: { readonly view: GameView }) {
    this.#host = host;
  }

  /** The hint for the current turn, if one is shown. Reactive. */
  get shown(): ShownHint | undefined {
    const hint = this.#hint.value;
    return hint?.entryCount === this.#host.view.game.turnEntries.length ? hint : undefined;
  }

  async toggle(): Promise<void> {
    const { view } = this.#host;
    const entryCount = view.game.turnEntries.length;
    const hint = this.shown ? undefined : await view.hint();
    this.#hint.value = hint && { ...hint, entryCount };
  }
}

/**
 * Names the special weapon that the hint suggests, or else the cell that is likeliest to be a hit.
 */
export function describeHint(board: Board, { chances, weaponUse }: Hint): string {
  if (weaponUse) return t('battle.hintWeapon', { use: weaponUseLabel(board, weaponUse) });
  const best = Math.max(...chances);
  const cell = cellName(board, chances.indexOf(best));
  return t('battle.hintCell', { chance: percent(best) / 100, cell });
}
