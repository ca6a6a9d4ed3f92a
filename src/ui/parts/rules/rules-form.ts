import { signal, type Signal } from '@preact/signals-core';
import { MAX_BOARD_SIDE, type Board } from '../../../rules/board.ts';
import { packingOf } from '../../../rules/known-packings.ts';
import { nearestBoard } from '../../../rules/nearest-board.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { ChosenRules } from '../../setup.ts';
import { sentences } from '../../text/format.ts';
import { boardSizeLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';
import type { Announcement } from '../announcement.ts';

/** Rules that cannot be played, the reason, and the closest board size that would fit the fleet. */
export interface Refusal {
  readonly rules: Rules;
  readonly reason: Announcement;
  readonly nearestPlayableBoard?: Board | undefined;
}

/** Returns the reason why a game mode cannot play these rules, or `undefined` if it can. */
export type RulesSupportCheck = (rules: Rules) => string | undefined;

export const isValidBoardDimension = (length: number): boolean =>
  Number.isInteger(length) && length >= 1 && length <= MAX_BOARD_SIDE;

const isValidBoardSize = ({ rows, cols }: Board): boolean =>
  isValidBoardDimension(rows) && isValidBoardDimension(cols);

/**
 * The rules that a player is choosing. Input that cannot be played stays in its fields with the reason,
 * so that the player can go on to correct another field. The getters read signals, so an element
 * that renders them is updated when they change.
 */
export class RulesForm {
  readonly #playableRules: Signal<Rules>;
  readonly #refusal = signal<Refusal>();
  readonly #onChange: ((chosen: Required<ChosenRules>) => void) | undefined;
  readonly #whyUnsupported: RulesSupportCheck | undefined;

  constructor(
    { rules, refused }: ChosenRules,
    onChange?: (chosen: Required<ChosenRules>) => void,
    whyUnsupported?: RulesSupportCheck,
  ) {
    this.#whyUnsupported = whyUnsupported;
    this.#playableRules = signal(rules);
    this.#refusal.value = refused ? whyRefused(refused, whyUnsupported) : undefined;
    this.#onChange = onChange;
  }

  /** The most recent rules that could be played. */
  get lastPlayableRules(): Rules {
    return this.#playableRules.value;
  }

  get refusal(): Refusal | undefined {
    return this.#refusal.value;
  }

  /** What the fields show. */
  get editedRules(): Rules {
    return this.refusal?.rules ?? this.lastPlayableRules;
  }

  /**
   * Like `editedRules`, but an invalid board size such as 0 or 30 is replaced by the last playable size,
   * since an invalid size cannot be stored.
   */
  get storableRules(): Rules {
    return isValidBoardSize(this.editedRules.board)
      ? this.editedRules
      : { ...this.editedRules, board: this.lastPlayableRules.board };
  }

  /** Applies the player's edit. Playable rules go to `lastPlayableRules`, and others to `refusal`. */
  propose(rules: Rules): void {
    const refusal = (this.#refusal.value = whyRefused(rules, this.#whyUnsupported));
    if (!refusal) this.#playableRules.value = rules;
    this.#onChange?.({
      rules: this.lastPlayableRules,
      refused: refusal ? this.storableRules : null,
    });
  }

  /** Whether the fields hold playable rules. If not, the reason is announced again. */
  reportValidity(): boolean {
    const { refusal } = this;
    // A screen reader announces each new `reason` object, even if its text is the same.
    if (refusal) this.#refusal.value = { ...refusal, reason: { ...refusal.reason } };
    return !refusal;
  }
}

function whyRefused(rules: Rules, whyUnsupported?: RulesSupportCheck): Refusal | undefined {
  const objection = whyUnsupported?.(rules);
  if (objection) return { rules, reason: { text: objection } };
  if (!isValidBoardSize(rules.board))
    return { rules, reason: { text: t('rules.badSize', { max: MAX_BOARD_SIDE }) } };
  // `packingOf` looks for a way to fit the whole fleet on the board.
  const { error } = packingOf(rules);
  if (!error) return undefined;
  const nearestPlayableBoard = nearestBoard(rules);
  const text = sentences(
    rules.board.islands
      ? t('rules.noRoomOnMap')
      : t(`rules.${error}`, { size: boardSizeLabel(rules.board) }),
    nearestPlayableBoard
      ? t('rules.nearestBoard', { size: boardSizeLabel(nearestPlayableBoard) })
      : t('rules.noBoard'),
  );
  return { rules, reason: { text }, nearestPlayableBoard };
}
