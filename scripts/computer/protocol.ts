// Lets a referee program play against one of the computer's levels, by the line protocol of docs/bot.md.
import type { Level } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { PAST_GAMES_KEPT, type PastGame } from '../../src/computer/past-game.ts';
import type { Aim, Answer, ShotResult } from '../../src/game/record.ts';
import { isSunk } from '../../src/game/waters.ts';
import { resolveTargets } from '../../src/game/weapon-uses.ts';
import { cellAt, isOnBoard, type Coordinate } from '../../src/rules/board.ts';
import { hasOnlyLegalPlacements, shipCells } from '../../src/rules/layout.ts';
import { cellName, parseCoordinate } from '../../src/rules/notation.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { ARSENAL, CLASSIC } from '../../src/rules/rule-sets.ts';
import type { Rules } from '../../src/rules/rules.ts';
import { sizeOf, type Placement } from '../../src/rules/shape.ts';
import { validateRules } from '../../src/rules/validate.ts';
import { weaponResultKindOf } from '../../src/rules/weapons.ts';
import { afterTurn, initialView } from './simulation.ts';

const { board, fleet } = CLASSIC;

export class ProtocolError extends Error {}

function parseCell(text: string): Coordinate {
  const at = parseCoordinate(text).value;
  if (!at || !isOnBoard(board, at))
    throw new ProtocolError(`"${text}" is not a cell from A1 to J10`);
  return at;
}

/** Reads a ship given by its two ends, such as `B7-B9`. */
function parseShip(text: string): { placement: Placement; length: number } {
  const [first, last, ...more] = text.split('-').map(parseCell);
  const [rows, cols] = first && last ? [last.row - first.row, last.col - first.col] : [-1, -1];
  if (!first || more.length || Math.min(rows, cols) !== 0)
    throw new ProtocolError(
      `"${text}" is not a ship: give its ends, top or left first, as in B7-B9`,
    );
  return { placement: { ...first, rotation: rows ? 1 : 0 }, length: rows + cols + 1 };
}

/** Reads `classic`, or `arsenal` and the cells of its islands. */
function parseRules([name, ...land]: readonly string[]): Rules {
  if (name === 'classic' && land.length === 0) return CLASSIC;
  if (name !== 'arsenal')
    throw new ProtocolError('"rules" takes "classic", or "arsenal" and the cells of its islands');
  const islands = [...new Set(land.map((cell) => cellAt(board, parseCell(cell))))];
  islands.sort((a, b) => a - b);
  const rules = { ...ARSENAL, board: islands.length ? { ...board, islands } : board };
  if (!validateRules(rules).ok)
    throw new ProtocolError('the fleet does not fit among those islands');
  return rules;
}

export class Bot {
  readonly #level: Level;
  #pastGames: PastGame[] = [];
  /** The other player's layout and shots in this game, as far as the referee has revealed them. */
  #revealed: PastGame | undefined;
  #opponent: Opponent;
  #random = seededRandom([]);
  #view = initialView(CLASSIC);
  /** The rules from the next `game` on. */
  #nextRules = CLASSIC;
  /** The bot's last turn and the results so far, until the referee has given them all. */
  #pending: (Aim & { readonly results: ShotResult[] }) | undefined;

  constructor(level: Level) {
    this.#level = level;
    this.#opponent = new Opponent(level);
  }

  /** Takes one line, and returns the answer if it asks for one. */
  handleLine(line: string): string | undefined {
    const [word = '', ...rest] = line.trim().split(/\s+/);
    if (word === 'fire') return this.#fire();
    if (word === 'place') return this.#place();
    if (word === 'miss' || word === 'hit') this.#recordResult({ hit: word === 'hit', sunk: [] });
    else if (word === 'sunk') this.#recordSinking(rest.join(' '));
    else if (word === 'count') this.#recordCount(rest.join(' '));
    else if (word === 'rules') this.#nextRules = parseRules(rest);
    else if (word === 'game') this.#startGame(rest.join(' '));
    else if (word === 'opponent') this.#forgetPastGames();
    else if (word === 'their-fleet') this.#recordTheirFleet(rest);
    else if (word === 'their-shots')
      this.#recordRevealed({ shots: rest.map((name) => cellAt(board, parseCell(name))) });
    else if (word) throw new ProtocolError(`"${word}" is not a word of the protocol`);
    return undefined;
  }

  #forgetPastGames(): void {
    this.#pastGames = [];
    this.#revealed = undefined;
    this.#opponent = new Opponent(this.#level);
  }

  #startGame(seed: string): void {
    if (!/^-?\d+$/.test(seed))
      throw new ProtocolError('"game" takes a whole number, as in "game 17"');
    if (this.#revealed)
      this.#pastGames = [...this.#pastGames, this.#revealed].slice(-PAST_GAMES_KEPT);
    this.#revealed = undefined;
    this.#pending = undefined;
    this.#opponent = new Opponent(this.#level, this.#pastGames);
    // The seed's low and high 32 bits.
    this.#random = seededRandom([Number(seed) >>> 0, Math.floor(Number(seed) / 2 ** 32) >>> 0]);
    this.#view = initialView(this.#nextRules);
  }

  #place(): string {
    const ends = (placement: Placement, ship: number): string => {
      const cells = shipCells(CLASSIC, ship, placement);
      return [Math.min(...cells), Math.max(...cells)]
        .map((cell) => cellName(board, cell))
        .join('-');
    };
    return this.#opponent.chooseLayout(this.#view.rules, this.#random).map(ends).join(' ');
  }

  #fire(): string {
    const { enemyWaters } = this.#view;
    if (this.#pending) throw new ProtocolError('the last shot has had no answer');
    if (enemyWaters.wrecks.length === fleet.length || !enemyWaters.marks.includes('unknown'))
      throw new ProtocolError('nothing is left to fire at: begin another "game"');
    const aim = resolveTargets(this.#view, this.#opponent.shoot(this.#view, this.#random));
    this.#pending = { ...aim, results: [] };
    const {
      use,
      cells: [cell = 0],
    } = aim;
    if (!use) return cellName(board, cell);
    return [use.weapon, cellName(board, use.cell), use.heading].filter(Boolean).join(' ');
  }

  #recordSinking(text: string): void {
    const { placement, length } = parseShip(text);
    const { enemyWaters } = this.#view;
    const ship = fleet.findIndex(
      ({ shape }, ship) => sizeOf(shape) === length && !isSunk(enemyWaters, ship),
    );
    if (ship < 0) throw new ProtocolError(`no ship of length ${length} is afloat`);
    const { cells = [], results = [] } = this.#pending ?? {};
    const unhit = shipCells(CLASSIC, ship, placement).filter(
      (cell) => enemyWaters.marks[cell] !== 'hit' && !results[cells.indexOf(cell)]?.hit,
    );
    if (unhit.length !== 1 || unhit[0] !== cells[results.length])
      throw new ProtocolError(`the last shot cannot have sunk ${text}`);
    this.#recordResult({ hit: true, sunk: [{ ship, placement }] });
  }

  #recordResult(result: ShotResult): void {
    if (!this.#pending) throw new ProtocolError('no shot is waiting for an answer');
    const { cells, use, results } = this.#pending;
    if (use && weaponResultKindOf(use) === 'count')
      throw new ProtocolError(`${use.weapon} needs a "count"`);
    results.push(result);
    const hasStopped = use && weaponResultKindOf(use) === 'first-hit' && result.hit;
    if (hasStopped || results.length === cells.length) this.#finishTurn({ results });
  }

  #recordCount(count: string): void {
    if (!/^\d+$/.test(count))
      throw new ProtocolError('"count" takes a whole number, as in "count 2"');
    this.#finishTurn({ results: [], count: Number(count) });
  }

  #finishTurn(answer: Answer): void {
    const view = this.#pending && afterTurn(this.#view, this.#pending, answer);
    if (!view) throw new ProtocolError('that cannot be the answer to the last shot');
    [this.#view, this.#pending] = [view, undefined];
  }

  #recordTheirFleet(names: readonly string[]): void {
    const ships = names.map(parseShip);
    const layout = ships.map(({ placement }) => placement);
    const lengths = fleet.map(({ shape }) => sizeOf(shape)).join(', ');
    if (
      ships.map(({ length }) => length).join(', ') !== lengths ||
      !hasOnlyLegalPlacements(this.#view.rules, layout)
    )
      throw new ProtocolError(`that is not a legal fleet of lengths ${lengths}`);
    this.#recordRevealed({ layout });
  }

  #recordRevealed(fields: Partial<PastGame>): void {
    this.#revealed = {
      rules: this.#view.rules,
      layout: null,
      shots: [],
      ...this.#revealed,
      ...fields,
    };
  }
}
