// The names of rule sets and ships are hashed, stored and sent, so they are ids that never change.
// What the player reads is looked up from them in the catalogue.

export const RULE_SET_IDS = [
  'Classic',
  'Quick',
  'Salvo',
  'Sea Battle',
  'Deep Water',
  'Arsenal',
  'Custom',
  'Torpedo Drill',
  'Torpedo Hunt',
  'Daily',
  'Mission',
] as const;

export const SHIP_IDS = [
  'Patrol Boat',
  'Minesweeper',
  'Destroyer',
  'Cruiser',
  'Submarine',
  'Battleship',
  'Carrier',
  'Supercarrier',
] as const;

/** An id in a stored or shared game that this version does not list. It is shown as it is. */
export type UnknownId = string & { readonly unknownId: true };

export type RuleSetId = (typeof RULE_SET_IDS)[number] | UnknownId;
export type ShipId = (typeof SHIP_IDS)[number] | UnknownId;
