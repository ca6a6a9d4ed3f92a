import { signal } from '@preact/signals-core';
import { cellAt, isOnBoard, type Coordinate } from '../../../rules/board.ts';
import {
  findObstacle,
  shipAt,
  rotatedPlacement,
  type Draft,
  type Obstacle,
} from '../../../rules/layout.ts';
import { shipOf, type Rules } from '../../../rules/rules.ts';
import { extentOf, nextRotation, type Placement, type Rotation } from '../../../rules/shape.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { placementLabel, shipLabel } from '../../text/ships.ts';
import type { Announcement } from '../announcement.ts';
import type { DrawnShip } from '../board/overlays.ts';

export interface PlacingHost {
  readonly rules: Rules;
  /** Each ship's placement so far, or `null` for a ship in the tray (the list of unplaced ships). */
  readonly draft: Draft;
  changeDraft(draft: Draft): void;
}

/** How a ship was picked up, which decides the advice on how to put it down. */
export type InputMethod = 'key' | 'drag' | 'tap';

/** A ship that has been picked up. The draft does not change until it is dropped somewhere legal. */
export interface HeldShip {
  /** The ship's position in `rules.fleet`. */
  readonly ship: number;
  readonly rotation: Rotation;
  /** The held part of the ship, as an offset from its top left corner. */
  readonly grip: Coordinate;
  /** The cell under the pointer or the cursor, if that is over the board. */
  readonly pointedAt: Coordinate | undefined;
}

interface PlacingState {
  readonly held?: HeldShip | undefined;
  readonly message?: Announcement | undefined;
  /** Why the player's action is not allowed, such as that two ships would overlap. */
  readonly refusal?: Announcement | undefined;
}

const TOP_LEFT: Coordinate = { row: 0, col: 0 };

/** Picks up, moves, rotates and drops ships, in the same way for every input method. */
export class PlacingController {
  readonly #host: PlacingHost;
  readonly #state = signal<PlacingState>({});
  /** Whether the ship that can dive will be submerged when it is placed from the tray. */
  #submergeFromTray = true;

  constructor(host: PlacingHost) {
    this.#host = host;
  }

  /** Reads a signal, so an element that renders the state is updated when it changes. */
  get state(): PlacingState {
    return this.#state.value;
  }

  /** The ships on the board, and a preview of the held one. */
  get drawnShips(): DrawnShip[] {
    const { rules, draft } = this.#host;
    const { held } = this.state;
    const drawnShips = draft.flatMap((placement, shipIndex): DrawnShip[] => {
      const look = shipIndex === held?.ship ? 'lifted' : 'placed';
      return placement ? [{ ship: shipOf(rules, shipIndex), shipIndex, placement, look }] : [];
    });
    const placement = held && this.#placementOf(held);
    if (!placement) return drawnShips;
    const look = findObstacle(rules, draft, held.ship, placement) ? 'invalid-preview' : 'preview';
    return [
      ...drawnShips,
      { ship: shipOf(rules, held.ship), shipIndex: held.ship, placement, look },
    ];
  }

  shipAt(at: Coordinate): number | undefined {
    const { rules, draft } = this.#host;
    return isOnBoard(rules.board, at) ? shipAt(rules, draft, cellAt(rules.board, at)) : undefined;
  }

  /** Picks up the ship that covers `at`. The part at that cell becomes the grip. */
  pickUp(at: Coordinate, by: InputMethod): void {
    const ship = this.shipAt(at);
    const from = this.#host.draft[ship ?? -1];
    if (ship === undefined || !from) return;
    const grip = { row: at.row - from.row, col: at.col - from.col };
    this.#update({ held: { ship, rotation: from.rotation, grip, pointedAt: at } });
    this.#say(sentences(t('place.pickedUp', { ship: this.#labelOf(ship) }), t(`place.next.${by}`)));
  }

  /** Picks up a ship by its index in the fleet, whether it is on the board or in the tray. */
  select(ship: number, by: InputMethod, grip = TOP_LEFT): void {
    const rotation = this.#host.draft[ship]?.rotation ?? 0;
    this.#update({ held: { ship, rotation, grip, pointedAt: undefined } });
    this.#say(sentences(t('place.selected', { ship: this.#labelOf(ship) }), t(`place.next.${by}`)));
  }

  /** Moves the held ship over a position, or away from the board. */
  moveTo(pointedAt: Coordinate | undefined): void {
    const { held } = this.state;
    if (!held || (pointedAt?.row === held.pointedAt?.row && pointedAt?.col === held.pointedAt?.col))
      return;
    this.#preview({ ...held, pointedAt });
  }

  /**
   * Drops the held ship if it is over the board. If it cannot go there, shows why, keeps holding it
   * and returns false.
   */
  drop(): boolean {
    const { held } = this.state;
    const placement = held && this.#placementOf(held);
    if (placement) this.place(held.ship, placement);
    return !placement || !this.state.held;
  }

  isSubmerged(ship: number): boolean {
    const { rules, draft } = this.#host;
    return Boolean(
      draft[ship] ? draft[ship].submerged : shipOf(rules, ship).dives && this.#submergeFromTray,
    );
  }

  setSubmerged(ship: number, submerged: boolean): void {
    const from = this.#host.draft[ship];
    const key = submerged ? 'place.depth.willSubmerge' : 'place.depth.willSurface';
    this.#submergeFromTray = submerged;
    if (from) this.place(ship, from, submerged);
    else this.#say(t(key, { ship: this.#labelOf(ship) }));
  }

  place(ship: number, at: Placement, submerged = this.isSubmerged(ship)): void {
    const { rules, draft } = this.#host;
    const placement = atDepth(at, submerged);
    const obstacle = findObstacle(rules, draft, ship, placement);
    if (obstacle) {
      this.refuse(this.#explain(ship, obstacle));
      return;
    }
    const cells = placementLabel(shipOf(rules, ship), placement);
    this.setDraft(
      draft.with(ship, placement),
      t('place.placed', { ship: this.#labelOf(ship), cells }),
    );
  }

  /** Rotates the held ship. With none held, rotates the ship at a position into the nearest free place. */
  rotate(at: Coordinate): void {
    const { rules, draft } = this.#host;
    const { held } = this.state;
    if (held) {
      const { shape } = shipOf(rules, held.ship);
      const rotation = nextRotation(shape, held.rotation);
      const { rows, cols } = extentOf(shape, rotation);
      // The grip's row and column are swapped, and kept within the rotated ship's size.
      const grip = {
        row: Math.min(held.grip.col, rows - 1),
        col: Math.min(held.grip.row, cols - 1),
      };
      this.#preview({ ...held, rotation, grip });
      return;
    }
    const ship = this.shipAt(at);
    const from = draft[ship ?? -1];
    if (ship === undefined || !from) return;
    const to = rotatedPlacement(rules, draft, ship, from);
    if (to) this.place(ship, to);
    else this.refuse(t('place.noRoom.toRotate', { ship: this.#labelOf(ship) }));
  }

  returnToTray(at: Coordinate): void {
    const ship = this.state.held?.ship ?? this.shipAt(at);
    if (ship === undefined) return;
    const message = t('place.backInTray', { ship: this.#labelOf(ship) });
    this.setDraft(this.#host.draft.with(ship, null), message);
  }

  /** Stops holding the ship, which stays where it was. Any refusal stays on the screen. */
  cancelPickUp(): void {
    if (this.state.held) this.#update({ held: undefined, message: undefined });
  }

  reset(): void {
    this.#state.value = {};
  }

  setDraft(draft: Draft, message: string): void {
    const divingShipIndex = this.#host.rules.fleet.findIndex(({ dives }) => dives);
    if (divingShipIndex >= 0) this.#submergeFromTray = this.isSubmerged(divingShipIndex);
    this.#host.changeDraft(draft);
    this.#state.value = { message: { text: message } };
  }

  refuse(text: string): void {
    this.#update({ refusal: { text } });
  }

  #say(text: string): void {
    this.#update({ message: { text }, refusal: undefined });
  }

  #update(change: PlacingState): void {
    this.#state.value = { ...this.state, ...change };
  }

  #preview(held: HeldShip): void {
    const { rules, draft } = this.#host;
    const placement = this.#placementOf(held);
    const obstacle = placement && findObstacle(rules, draft, held.ship, placement);
    const text = obstacle && this.#explain(held.ship, obstacle);
    this.#update({ held });
    // The same reason is not announced again for every cell that the ship passes over.
    if (text !== this.state.refusal?.text) this.#update({ refusal: text ? { text } : undefined });
  }

  #placementOf({ ship, pointedAt, grip, rotation }: HeldShip): Placement | undefined {
    const at = pointedAt && {
      row: pointedAt.row - grip.row,
      col: pointedAt.col - grip.col,
      rotation,
    };
    return at && atDepth(at, this.isSubmerged(ship));
  }

  #explain(shipIndex: number, obstacle: Obstacle): string {
    const ship = this.#labelOf(shipIndex);
    return 'other' in obstacle
      ? t(`place.noRoom.${obstacle.reason}`, { ship, other: this.#labelOf(obstacle.other) })
      : t(`place.noRoom.${obstacle.reason}`, { ship });
  }

  #labelOf(ship: number): string {
    return shipLabel(shipOf(this.#host.rules, ship));
  }
}

const atDepth = ({ row, col, rotation }: Placement, submerged: boolean): Placement =>
  submerged ? { row, col, rotation, submerged } : { row, col, rotation };
