import * as v from 'valibot';
import { outcomeOf, torpedoesLeft, type Game } from '../game/game.ts';
import { otherSide, type Pair } from '../game/record.ts';
import { statsOf } from '../game/side-stats.ts';
import { ownSide, type Player } from '../match/players.ts';
import { CountSchema, IdSchema, NameSchema, pairOf } from '../rules/basic-schemas.ts';
import { shipCells } from '../rules/layout.ts';

/** Raise this when the facts change. Those stored before are then worked out again from their games. */
const VERSION = 1;
const OPENING_SHOTS = 5;

export const GameFactsSchema = v.object({
  version: v.literal(VERSION),
  id: IdSchema,
  /** `shared` is pass and play, which counts for nobody's record. */
  against: v.picklist(['computer', 'friend', 'shared', 'nobody']),
  names: pairOf(NameSchema),
  /** The level, or the friend's name. */
  opponent: NameSchema,
  /** The level, or the friend's device. */
  opponentId: v.string(),
  rules: NameSchema,
  board: v.object({ rows: CountSchema, cols: CountSchema }),
  ships: CountSchema,
  result: v.picklist(['won', 'lost', 'abandoned']),
  /** Whether the game was played to its end, and not resigned. */
  fought: v.boolean(),
  hints: CountSchema,
  shots: CountSchema,
  longestStreak: CountSchema,
  shipsAfloat: CountSchema,
  worstDeficit: CountSchema,
  sankTwoAtOnce: v.boolean(),
  torpedoes: v.nullable(v.object({ count: CountSchema, left: v.number() })),
  /** The cells of the player's fleet, and of their first shots. */
  hidden: v.array(CountSchema),
  opening: v.array(CountSchema),
});

/** What the history needs to know of one finished game, from the side of the person at this device. */
export type GameFacts = v.InferOutput<typeof GameFactsSchema>;

export type DatedFacts = GameFacts & { readonly playedAt: number };

export function factsOf(game: Game, players: Pair<Player>, hints: number): GameFacts {
  const { id, names, rules } = game.header;
  const side = ownSide(players);
  const opponent = players[otherSide(side)];
  const { winner = null, by } = outcomeOf(game) ?? {};
  const own = game.shots.filter((shot) => shot.side === side);
  const { shots, longestStreak, shipsAfloat, worstDeficit } = statsOf(game, side);
  return {
    version: VERSION,
    id,
    against: rules.torpedoes ? 'nobody' : opponent.kind === 'person' ? 'shared' : opponent.kind,
    names,
    opponent: names[otherSide(side)],
    opponentId: opponent.kind === 'friend' ? opponent.device : names[otherSide(side)],
    rules: rules.name,
    board: rules.board,
    ships: rules.fleet.length,
    result: winner === null ? 'abandoned' : winner === side ? 'won' : 'lost',
    fought: by === 'sinking' || by === 'exhaustion',
    hints,
    shots,
    longestStreak,
    shipsAfloat,
    worstDeficit,
    sankTwoAtOnce: own.some(({ sunk }) => sunk.length > 1),
    torpedoes: rules.torpedoes ? { count: rules.torpedoes.count, left: torpedoesLeft(game) } : null,
    hidden:
      game.endings[side]?.secret?.layout.flatMap((placement, ship) =>
        shipCells(rules, ship, placement),
      ) ?? [],
    opening: own.slice(0, OPENING_SHOTS).map(({ cell }) => cell),
  };
}
