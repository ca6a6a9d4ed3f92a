import { signal } from '@preact/signals-core';
import { attackerViewOf, nextActionOf, shotsDue } from '../../../../game/game.ts';
import { otherSide } from '../../../../game/record.ts';
import { mayFireAt, type Waters } from '../../../../game/waters.ts';
import { chargesOf, weaponRefusalOf, type AttackerView } from '../../../../game/weapon-uses.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { cellName } from '../../../../rules/notation.ts';
import type { Target, WeaponId, WeaponUse } from '../../../../rules/weapons.ts';
import type { GameView } from '../../../game-view.ts';
import type { Announcement } from '../../../parts/announcement.ts';
import { ignoreSecondTap } from '../../../parts/tap-guard.ts';
import { t } from '../../../text/messages.ts';
import { parseTarget } from './typed-target.ts';
import { WeaponAim } from './weapon-aim.ts';

const NO_CELLS: readonly Cell[] = [];

/**
 * Turns taps, keys and typing into shots, or into a refusal: a message that says why the input was
 * rejected. A shell is the ordinary shot at one cell. A weapon is a special shot, such as sonar,
 * and costs a charge, which is earned by missing. Getters are reactive.
 */
export class FiringController {
  readonly weaponAim = new WeaponAim(() => this.#host.view.rules.board);

  readonly #host: { readonly view: GameView };
  readonly #aimedCells = signal(NO_CELLS);
  readonly #typedText = signal('');
  /** The weapon that was chosen when typing began. It is used unless the text names another. */
  #weaponBeforeTyping: WeaponId | undefined;
  readonly #fleetMove = signal<FleetMove>('hold');
  /** The latest refusal, and the state of the game in which it was made. */
  readonly #refusal = signal<Announcement & { entryCount: number; mayFire: boolean }>();
  /**
   * True while a fired shot is being saved. Not a signal: rendering when it changes would delay
   * showing the shot's result.
   */
  #isSavingShot = false;

  constructor(host: { readonly view: GameView }) {
    this.#host = host;
  }

  /** The cell aimed at, or the cells picked for a salvo. */
  get aimedCells(): readonly Cell[] {
    const [shellCells, { cell }] = [this.#aimedCells.value, this.weaponAim];
    if (!this.#isOwnTurn) return NO_CELLS;
    return cell === undefined ? shellCells : [cell];
  }

  /**
   * The text in the Target field. Aiming in any other way clears it, so that the text never
   * disagrees with the aim shown on the board.
   */
  get typedText(): string {
    return this.#typedText.value;
  }

  /**
   * The direction in which the whole fleet will move with the next shot, or `hold` for no move. It
   * can be cancelled until the shot is fired.
   */
  get fleetMove(): FleetMove {
    const fleetMove = this.#fleetMove.value;
    return this.#isOwnTurn ? fleetMove : 'hold';
  }

  get mayFire(): boolean {
    return this.#isOwnTurn && !this.#isSavingShot;
  }

  /** A refusal is shown until the next shot, or until the player becomes able or unable to fire. */
  get refusal(): Announcement | undefined {
    const refusal = this.#refusal.value;
    const isCurrent =
      refusal?.entryCount === this.#host.view.game.turnEntries.length &&
      refusal.mayFire === this.mayFire;
    return isCurrent ? refusal : undefined;
  }

  /** If `aimFirst` is set or the cell has been fired at before, one tap aims and the next fires. */
  tap(cell: Cell, aimFirst: boolean): void {
    this.pickOrFire(cell, aimFirst || this.#enemyWaters.marks[cell] !== 'unknown');
  }

  /**
   * Fires at a cell or, in a salvo, selects or deselects it. A weapon is always aimed first, so
   * that the player sees the cells that it covers. Does nothing out of turn.
   */
  pickOrFire(cell: Cell, aimFirst = false): void {
    if (!this.mayFire) return;
    this.#typedText.value = '';
    if (!this.weaponAim.weapon) this.#pickOrFireShell(cell, aimFirst);
    else if (this.weaponAim.cell === cell) this.#useWeapon();
    else {
      ignoreSecondTap();
      this.#refusal.value = undefined;
      this.weaponAim.pointAt(cell);
    }
  }

  /** Stores the Target field's text. If the text aims a weapon, shows the cells that it covers. */
  type(text: string): void {
    if (!this.typedText) this.#weaponBeforeTyping = this.weaponAim.weapon;
    this.#typedText.value = text;
    if (!this.mayFire || chargesOf(this.#attackerView).held === 0) return;
    const target = parseTarget(this.#host.view.rules, text, this.#weaponBeforeTyping).value;
    this.weaponAim.choose(target ? target.weapon : this.#weaponBeforeTyping);
    this.weaponAim.pointAt(target?.cell, target?.heading);
  }

  /**
   * Fires at or picks what `text` names. If `text` is empty, fires at what is aimed at. Returns
   * whether the input was accepted.
   */
  submit(text: string): boolean {
    const hasText = text.trim() !== '';
    if (hasText) this.type(text);
    if (!(hasText ? this.requireTurn(t('refusal.notNow')) : this.mayFire)) return false;
    const { game, rules } = this.#host.view;
    const shotsNeeded = shotsDue(game);
    const { value: target, error } = parseTarget(rules, text, this.weaponAim.weapon);
    if (this.weaponAim.plannedUse) this.#useWeapon();
    else if (!hasText && this.aimedCells.length === shotsNeeded) void this.#fire(this.aimedCells);
    else if (!hasText && shotsNeeded > 1)
      this.#refuse(t('refusal.salvoShort', { count: shotsNeeded - this.aimedCells.length }));
    else if (!target) this.#refuse(error);
    else if (target.weapon) this.#refuseForLackOfCharge();
    else this.#pickOrFireShell(target.cell, false);
    if (!this.#refusal.value) this.#typedText.value = '';
    return !this.#refusal.value;
  }

  /** Chooses a weapon, or with `undefined` the ordinary shell. */
  chooseWeapon(weapon: WeaponId | undefined): void {
    if (weapon && !this.requireTurn(t('refusal.notYourTurn'))) return;
    if (weapon && chargesOf(this.#attackerView).held === 0) {
      this.#refuseForLackOfCharge();
      return;
    }
    const [cell] = this.aimedCells;
    this.#typedText.value = '';
    this.#aim(NO_CELLS);
    this.weaponAim.choose(weapon);
    this.weaponAim.pointAt(cell);
  }

  /** Chooses the given weapon, and aims it at the given cell and heading. */
  chooseAndAimWeapon({ weapon, cell, heading }: WeaponUse): void {
    this.chooseWeapon(weapon);
    this.weaponAim.pointAt(cell, heading);
  }

  aimWeaponAt(cell: Cell): void {
    if (!this.weaponAim.weapon) return;
    this.#clearTextAndRefusal();
    this.weaponAim.moveTo(cell);
  }

  rotateWeapon(): void {
    if (!this.weaponAim.weapon) return;
    this.#clearTextAndRefusal();
    this.weaponAim.rotate();
  }

  #clearTextAndRefusal(): void {
    this.#typedText.value = '';
    this.#refusal.value = undefined;
  }

  chooseFleetMove(fleetMove: FleetMove): void {
    if (!this.requireTurn(t('refusal.notYourTurn'))) return;
    const error = this.#host.view.fleetAfter(fleetMove)?.error;
    if (error) this.#refuse(t(`refusal.move.${error}`));
    else this.#fleetMove.value = fleetMove;
  }

  /**
   * Returns whether the player may fire. Shows `refusal` if they may not, and clears any earlier
   * refusal if they may.
   */
  requireTurn(refusal: string): boolean {
    if (this.mayFire) this.#refusal.value = undefined;
    else this.#refuse(refusal);
    return this.mayFire;
  }

  cancel(): void {
    this.#fleetMove.value = 'hold';
    this.#weaponBeforeTyping = undefined;
    this.weaponAim.choose(undefined);
    this.#aim(NO_CELLS);
  }

  get #isOwnTurn(): boolean {
    const { game, side, pauseMessage } = this.#host.view;
    return !pauseMessage && nextActionOf(game, side) === 'fire';
  }

  get #enemyWaters(): Waters {
    const { game, side } = this.#host.view;
    return game.waters[otherSide(side)];
  }

  /** What the player knows of the enemy's board, and their own shots so far. */
  get #attackerView(): AttackerView {
    return attackerViewOf(this.#host.view.game, this.#host.view.side);
  }

  #pickOrFireShell(cell: Cell, aimFirst: boolean): void {
    const { game, rules } = this.#host.view;
    const shotsNeeded = shotsDue(game);
    const picked = this.aimedCells.includes(cell);
    if (!mayFireAt(rules, this.#enemyWaters, cell))
      this.#refuse(explainWhyCannotFireAt(this.#attackerView, cell));
    else if (shotsNeeded === 1 && (picked || !aimFirst)) void this.#fire([cell]);
    else if (shotsNeeded === 1) this.#aim([cell]);
    else if (picked) this.#aim(this.aimedCells.filter((other) => other !== cell));
    else if (this.aimedCells.length < shotsNeeded) this.#aim([...this.aimedCells, cell]);
    else this.#refuse(t('refusal.salvoFull', { count: shotsNeeded }));
  }

  #refuseForLackOfCharge(): void {
    const { missesPerCharge = 0 } = this.#host.view.rules.weapons ?? {};
    this.#refuse(
      t('refusal.noCharge', { count: missesPerCharge - chargesOf(this.#attackerView).misses }),
    );
  }

  #useWeapon(): void {
    const { plannedUse } = this.weaponAim;
    if (plannedUse && weaponRefusalOf(this.#attackerView, plannedUse))
      this.#refuse(t('refusal.learnsNothing'));
    else if (plannedUse) void this.#fire([plannedUse]);
  }

  async #fire(targets: readonly Target[]): Promise<void> {
    // If the rules give another shot after a hit, a double tap would otherwise fire twice.
    ignoreSecondTap();
    this.#isSavingShot = true;
    this.#refusal.value = undefined;
    await this.#host.view.fire(targets, this.fleetMove);
    this.#isSavingShot = false;
    this.cancel();
  }

  #aim(cells: readonly Cell[]): void {
    this.#aimedCells.value = cells;
    this.#refusal.value = undefined;
  }

  #refuse(text: string): void {
    this.#refusal.value = {
      text,
      entryCount: this.#host.view.game.turnEntries.length,
      mayFire: this.mayFire,
    };
  }
}

function explainWhyCannotFireAt({ rules, enemyWaters }: AttackerView, cell: Cell): string {
  const mark = enemyWaters.marks[cell];
  if (mark === 'island') return t('refusal.island', { cell: cellName(rules.board, cell) });
  return t(mark === 'clear' ? 'refusal.knownEmpty' : 'refusal.alreadyFired');
}
