import type { Cell } from '../../rules/board.ts';
import type { Note } from '../board/cell-words.ts';
import type { FiringHost } from './firing-controller.ts';

interface Hint {
  readonly line: string;
  heat(notes: ReadonlyMap<Cell, Note>): ReadonlyMap<Cell, Note>;
}

/** Fetches a hint, and keeps it until the next shot or until it is put away. */
export class HintController {
  readonly #host: FiringHost;
  #hint: (Hint & { turn: number }) | undefined;

  constructor(host: FiringHost) {
    this.#host = host;
  }

  get shown(): Hint | undefined {
    return this.#hint?.turn === this.#host.play.game.turns.length ? this.#hint : undefined;
  }

  async toggle(): Promise<void> {
    const { play } = this.#host;
    const { header, turns } = play.game;
    const [{ hintLine, withHeat }, chances] = await Promise.all([
      import('./heat.ts'),
      !this.shown && play.hint?.(),
    ]);
    this.#hint = chances
      ? {
          turn: turns.length,
          line: hintLine(header.rules.board, chances),
          heat: (notes) => withHeat(notes, chances),
        }
      : undefined;
    this.#host.requestUpdate();
  }
}
