import { cellAt, isOnBoard, type Coordinate } from '../../rules/board.ts';
import { findObstacle, shipAt, turnedPlacement, type Draft } from '../../rules/layout.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { extentOf, nextRotation, type Placement, type Rotation } from '../../rules/shape.ts';
import type { Hull } from '../board/overlays.ts';
import type { Announcement } from '../parts/announcement.ts';
import { noRoom, noRoomToTurn, whereShipLies } from '../wording/placing.ts';

export interface PlacingHost {
  readonly rules: Rules;
  readonly draft: Draft;
  changeDraft(draft: Draft): void;
  requestUpdate(): void;
}

/** A ship in the hand. The draft is not touched until it is dropped somewhere legal. */
export interface Hold {
  readonly ship: number;
  readonly rotation: Rotation;
  /** Which part of the ship is held, from its top left corner. */
  readonly grip: Coordinate;
  readonly over: Coordinate | undefined;
}

const CORNER: Coordinate = { row: 0, col: 0 };

/** What picking up, carrying, turning and dropping a ship do, whichever input asks for them. */
export class PlacingController {
  hold: Hold | undefined;
  message: Announcement | undefined;
  refusal: Announcement | undefined;

  readonly #host: PlacingHost;
  /** The depth for a ship that can dive, while it is in the tray. */
  #diveFromTray = true;

  constructor(host: PlacingHost) {
    this.#host = host;
  }

  get hulls(): Hull[] {
    const { rules, draft } = this.#host;
    const { hold } = this;
    const hulls = draft.flatMap((placement, ship): Hull[] => {
      const look = ship === hold?.ship ? 'lifted' : 'placed';
      return placement ? [{ ship: shipOf(rules, ship), placement, look }] : [];
    });
    const placement = hold && this.#previewOf(hold);
    if (!placement) return hulls;
    const look = findObstacle(rules, draft, hold.ship, placement) ? 'refused' : 'held';
    return [...hulls, { ship: shipOf(rules, hold.ship), placement, look }];
  }

  shipAt(at: Coordinate): number | undefined {
    const { rules, draft } = this.#host;
    return isOnBoard(rules.board, at) ? shipAt(rules, draft, cellAt(rules.board, at)) : undefined;
  }

  /** Picks up the ship on the board at a position. */
  pickUp(at: Coordinate, advice: string): void {
    const ship = this.shipAt(at);
    const from = this.#host.draft[ship ?? -1];
    if (ship === undefined || !from) return;
    const grip = { row: at.row - from.row, col: at.col - from.col };
    this.hold = { ship, rotation: from.rotation, grip, over: at };
    this.say(`${this.#nameOf(ship)} picked up. ${advice}`);
  }

  select(ship: number, advice: string, grip = CORNER): void {
    this.hold = { ship, rotation: this.#host.draft[ship]?.rotation ?? 0, grip, over: undefined };
    this.say(`${this.#nameOf(ship)} selected. ${advice}`);
  }

  /** Moves the held ship over a position, or away from the board. */
  carry(over: Coordinate | undefined): void {
    const { hold } = this;
    if (!hold || (over?.row === hold.over?.row && over?.col === hold.over?.col)) return;
    this.#preview({ ...hold, over });
  }

  /** Drops the held ship, or says why not and keeps hold of it. */
  drop(): void {
    const placement = this.hold && this.#previewOf(this.hold);
    if (this.hold && placement) this.place(this.hold.ship, placement);
  }

  isSubmerged(ship: number): boolean {
    const { rules, draft } = this.#host;
    return Boolean(
      draft[ship] ? draft[ship].submerged : shipOf(rules, ship).dives && this.#diveFromTray,
    );
  }

  dive(ship: number, submerged: boolean): void {
    const from = this.#host.draft[ship];
    this.#diveFromTray = submerged;
    if (from) this.place(ship, from, submerged);
    else
      this.say(
        `The ${this.#nameOf(ship)} will be placed ${submerged ? 'submerged' : 'on the surface'}.`,
      );
  }

  place(ship: number, at: Placement, submerged = this.isSubmerged(ship)): void {
    const { rules, draft } = this.#host;
    const placement = atDepth(at, submerged);
    const obstacle = findObstacle(rules, draft, ship, placement);
    if (obstacle) this.refuse(noRoom(rules, ship, obstacle));
    else
      this.replace(
        draft.with(ship, placement),
        `${this.#nameOf(ship)} placed, ${whereShipLies(shipOf(rules, ship), placement)}.`,
      );
  }

  /** Turns the held ship, or else the ship at a position into the nearest free place. */
  rotate(at: Coordinate): void {
    const { rules, draft } = this.#host;
    if (this.hold) {
      const { ship, rotation, grip } = this.hold;
      const { shape } = shipOf(rules, ship);
      const turned = nextRotation(shape, rotation);
      const { rows, cols } = extentOf(shape, turned);
      const held = { row: Math.min(grip.col, rows - 1), col: Math.min(grip.row, cols - 1) };
      this.#preview({ ...this.hold, rotation: turned, grip: held });
      return;
    }
    const ship = this.shipAt(at);
    const from = draft[ship ?? -1];
    if (ship === undefined || !from) return;
    const to = turnedPlacement(rules, draft, ship, from);
    if (to) this.place(ship, to);
    else this.refuse(noRoomToTurn(shipOf(rules, ship)));
  }

  returnToTray(at: Coordinate): void {
    const ship = this.hold?.ship ?? this.shipAt(at);
    if (ship === undefined) return;
    this.replace(this.#host.draft.with(ship, null), `${this.#nameOf(ship)} is back in the tray.`);
  }

  /** Lets go of the held ship, leaving it where it was and any refusal on show. */
  letGo(): void {
    if (!this.hold) return;
    this.hold = this.message = undefined;
    this.#host.requestUpdate();
  }

  reset(): void {
    this.hold = this.message = this.refusal = undefined;
    this.#host.requestUpdate();
  }

  replace(draft: Draft, message: string): void {
    const diver = this.#host.rules.fleet.findIndex(({ dives }) => dives);
    if (diver >= 0) this.#diveFromTray = this.isSubmerged(diver);
    this.hold = undefined;
    this.#host.changeDraft(draft);
    this.say(message);
  }

  say(text: string): void {
    this.message = { text };
    this.refusal = undefined;
    this.#host.requestUpdate();
  }

  refuse(text: string): void {
    this.refusal = { text };
    this.#host.requestUpdate();
  }

  #preview(hold: Hold): void {
    const { rules, draft } = this.#host;
    this.hold = hold;
    const placement = this.#previewOf(hold);
    const obstacle = placement && findObstacle(rules, draft, hold.ship, placement);
    const reason = obstacle && noRoom(rules, hold.ship, obstacle);
    // The same reason is not read out again for every cell that the ship passes over.
    if (reason !== this.refusal?.text) this.refusal = reason ? { text: reason } : undefined;
    this.#host.requestUpdate();
  }

  #previewOf({ ship, over, grip, rotation }: Hold): Placement | undefined {
    const at = over && { row: over.row - grip.row, col: over.col - grip.col, rotation };
    return at && atDepth(at, this.isSubmerged(ship));
  }

  #nameOf(ship: number): string {
    return shipOf(this.#host.rules, ship).name;
  }
}

const atDepth = ({ row, col, rotation }: Placement, submerged: boolean): Placement =>
  submerged ? { row, col, rotation, submerged } : { row, col, rotation };
