// A game's "facts" are the summary of a finished game that is stored for the player's history.
// Statistics, medals and the player's rank are computed from them.
import * as v from 'valibot';
import { outcomeOf, type Game } from '../game/game.ts';
import { otherSide, SIDES, type Pair } from '../game/record.ts';
import { statsOf } from '../game/side-stats.ts';
import { ownSide, type Player } from '../match/players.ts';
import { summarise } from '../match/summary.ts';
import { MODE_KINDS, modeOf } from '../modes/modes.ts';
import {
  CountSchema,
  DailyAttemptSchema,
  StoredIdSchema,
  IdSchema,
} from '../rules/basic-schemas.ts';
import { NameSchema, pairOf, type Schema } from '../rules/basic-schemas.ts';
import { coordinateOf, withoutIslands, type Board, type Cell } from '../rules/board.ts';
import type { RuleSetId } from '../rules/ids.ts';
import { shipCells } from '../rules/layout.ts';
import { ruleSetOf } from '../rules/rule-sets.ts';

/** Raise this when `GameFacts` changes. Facts stored with an older version are then recomputed. */
const VERSION = 4;
/** How many of the player's first shots are kept in `openingCells`. */
const OPENING_SHOTS = 5;

const RuleSetIdSchema: Schema<RuleSetId> = StoredIdSchema;

export const GameFactsSchema = v.object({
  version: v.literal(VERSION),
  id: IdSchema,
  mode: v.picklist(MODE_KINDS),
  /** The mission's number, if the game was part of the campaign. */
  mission: v.exactOptional(CountSchema),
  /** If the game was a daily puzzle: the puzzle's date, and when the player began it. */
  daily: v.exactOptional(DailyAttemptSchema),
  names: pairOf(NameSchema),
  side: v.picklist(SIDES),
  /** The computer's difficulty level, or the friend's name. */
  opponent: NameSchema,
  /** The computer's level, or the id of the friend's device. */
  opponentId: v.string(),
  rules: RuleSetIdSchema,
  board: v.object({ rows: CountSchema, cols: CountSchema }),
  /** The number of ships in a fleet. */
  ships: CountSchema,
  /**
   * Set for a solo game with a supply of `count` shots, called torpedoes. With `hydrophone`, a miss
   * reports the distance to the nearest ship. With `returned`, a hit does not use up a torpedo.
   */
  torpedoes: v.nullable(
    v.object({ count: CountSchema, hydrophone: v.boolean(), returned: v.boolean() }),
  ),
  result: v.picklist(['won', 'lost', 'abandoned']),
  /** Whether the game went on until a fleet was sunk or the torpedoes ran out. */
  playedOut: v.boolean(),
  hints: CountSchema,
  shots: CountSchema,
  /** The most hits that the player made in a row. */
  longestStreak: CountSchema,
  /** How many of the player's own ships were afloat at the end. */
  shipsAfloat: CountSchema,
  /** The most ships by which the player was behind at any time. */
  worstDeficit: CountSchema,
  /** Whether one laser shot sank both a surface ship and a submerged ship beneath it. */
  sankTwoAtOnce: v.boolean(),
  /** The cells on which the player placed ships. */
  fleetCells: v.array(CountSchema),
  /** Whether the player's ships were mostly at the board's edges. See `keepsToEdges`. */
  keptToEdges: v.boolean(),
  /** The cells of the player's first shots. */
  openingCells: v.array(CountSchema),
});

/** The summary of one finished game, from the point of view of the player on this device. */
export type GameFacts = v.InferOutput<typeof GameFactsSchema>;

export interface DatedGameFacts extends GameFacts {
  readonly playedAt: number;
  /** Set while the opponent's final message, which reveals their fleet, has not arrived. */
  readonly notRevealed?: true;
}

/** Whether most of the ships lie wholly along an edge, or every ship has a cell at an edge. */
export function keepsToEdges(board: Board, cellsByShip: readonly (readonly Cell[])[]): boolean {
  const isAtEdge = (cell: Cell): boolean => {
    const { row, col } = coordinateOf(board, cell);
    return row === 0 || col === 0 || row === board.rows - 1 || col === board.cols - 1;
  };
  const alongEdge = cellsByShip.filter((cells) => cells.every(isAtEdge));
  return (
    alongEdge.length > cellsByShip.length / 2 || cellsByShip.every((cells) => cells.some(isAtEdge))
  );
}

export function factsOf(game: Game, players: Pair<Player>, hints: number): GameFacts {
  const { id, names, rules } = game.header;
  const side = ownSide(players);
  const mode = modeOf(summarise(game, players));
  const opponent = names[otherSide(side)];
  const { winner = null, by } = outcomeOf(game) ?? {};
  const ownShots = game.shots.filter((shot) => shot.side === side);
  const layout = game.endings[side]?.secret?.layout ?? [];
  const cellsByShip = layout.map((placement, shipIndex) => shipCells(rules, shipIndex, placement));
  const { shots, longestStreak, shipsAfloat, worstDeficit } = statsOf(game, side);
  return {
    version: VERSION,
    id,
    mode: mode.kind,
    ...('mission' in mode && { mission: mode.mission }),
    ...('daily' in mode && { daily: mode.daily }),
    names,
    side,
    opponent,
    opponentId: 'device' in mode ? mode.device : opponent,
    rules: ruleSetOf(rules),
    board: withoutIslands(rules.board),
    ships: rules.fleet.length,
    torpedoes: rules.torpedoes ?? null,
    result: winner === null ? 'abandoned' : winner === side ? 'won' : 'lost',
    playedOut: by === 'sinking' || by === 'exhaustion',
    hints,
    shots,
    longestStreak,
    shipsAfloat,
    worstDeficit,
    sankTwoAtOnce: ownShots.some(({ sunk, laser }) => laser && sunk.length > 1),
    fleetCells: cellsByShip.flat(),
    keptToEdges: keepsToEdges(rules.board, cellsByShip),
    openingCells: ownShots.slice(0, OPENING_SHOTS).map(({ cell }) => cell),
  };
}
