// The small example board that illustrates a rule set in the rules guide.
import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../../game/waters.ts';
import { shipOfLength } from '../../../rules/ships.ts';
import type { Rules, Ship } from '../../../rules/rules.ts';
import type { DrawnArea } from '../board/areas.ts';
import '../board/board.ts';
import type { CellAnnotations } from '../board/cell-label.ts';
import type { DrawnShip, Look } from '../board/overlays.ts';

const BOARD = { rows: 3, cols: 9 };
/** The middle row, from the left edge up to an island. Cells are numbered row by row from 0. */
const TORPEDO_PATH = [9, 10, 11, 12, 13, 14];

/**
 * The mark for each character in the examples below. `L` is a hit by the laser, which also reaches
 * submerged ships. `clear` is a cell known to be empty without a shot. The examples also use:
 * - `+`: a cell picked for a salvo
 * - a digit: a miss that shows the distance to the nearest ship (the `hydrophone` rule)
 * - `.`: an unknown cell
 */
const MARKS: Partial<Record<string, Mark>> = {
  o: 'miss',
  x: 'hit',
  L: 'hit',
  '#': 'sunk',
  '-': 'clear',
};

const drawnShip = (ship: Ship, row: number, col: number, look: Look): DrawnShip => ({
  ship,
  placement: { row, col, rotation: 0, ...(ship.dives && { submerged: true }) },
  look,
});

/** A sample board that shows the rules' main feature: one character for each cell, and its ships. */
function exampleFor({ fleet, firing, touching, torpedoes }: Rules): [string, DrawnShip[]] {
  const submersibleShip = fleet.find(({ dives }) => dives);
  const [first = shipOfLength(2), second = first] = fleet;
  if (submersibleShip)
    return [
      '.........' + '.....L...' + '.o.......',
      [
        drawnShip(first, 0, 0, 'afloat'),
        drawnShip(second, 1, 5, 'afloat'),
        drawnShip(submersibleShip, 0, 3, 'afloat'),
      ],
    ];
  if (torpedoes?.hydrophone)
    return ['...3.....' + '.4.....2.' + '.....1...', [drawnShip(shipOfLength(1), 1, 5, 'afloat')]];
  const wreck = drawnShip(shipOfLength(2), 1, 1, 'wreck');
  if (firing === 'salvo') return ['....+..+.' + '.##..+...' + 'o...+...+', [wreck]];
  const ships = [wreck, drawnShip(shipOfLength(3), 1, 5, 'afloat')];
  // If ships may not touch (`touching` is false), the cells around a wreck are known to be empty.
  return [
    touching ? '....o....' + '.##..x...' + '.......o.' : '----.....' + '-##-.xx..' + '----.....',
    ships,
  ];
}

/** A board with a torpedo aimed along a row, where an island will stop it. */
const torpedoExample = (): TemplateResult =>
  html`<bs-board
    .inert=${true}
    aria-hidden="true"
    .board=${{ ...BOARD, islands: [7, 15, 16] }}
    .drawnShips=${[drawnShip(shipOfLength(3), 2, 1, 'afloat')]}
    .areas=${[{ look: 'aimed', cells: TORPEDO_PATH, shadedCells: TORPEDO_PATH, heading: 'E' }] satisfies DrawnArea[]}
  ></bs-board>`;

export function illustration(rules: Rules): TemplateResult {
  if (rules.weapons?.kinds.includes('torpedo')) return torpedoExample();
  const [picture, drawnShips] = exampleFor(rules);
  const characters = picture.split('');
  const cellAnnotations = characters.map((character, cell): [number, CellAnnotations] => [
    cell,
    { laser: character === 'L', distance: Number(character) || undefined },
  ]);
  return html`<bs-board
    .inert=${true}
    aria-hidden="true"
    .board=${BOARD}
    .marks=${characters.map((character) => MARKS[character] ?? (Number(character) ? 'miss' : 'unknown'))}
    .cellAnnotations=${new Map(cellAnnotations)}
    .drawnShips=${drawnShips}
    .ringedCells=${characters.flatMap((character, cell) => (character === '+' ? cell : []))}
  ></bs-board>`;
}
