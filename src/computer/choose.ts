import { shotsDue, type Game } from '../game/game.ts';
import { otherSide } from '../game/record.ts';
import type { Cell } from '../rules/board.ts';
import type { Heading, Order } from '../rules/orders.ts';
import { pick, seededRandom, type Random, type Seed } from '../rules/random.ts';
import { captainShots } from './captain.ts';
import type { Level } from './levels.ts';
import { staleWaterShots, type History } from './stale-waters.ts';

/** All that the computer is ever told: the public game, and the ways in which its own fleet may move. */
export interface Question {
  readonly level: Level;
  readonly game: Game;
  readonly headings: readonly Heading[];
  readonly seed: Seed;
}

export interface Choice {
  readonly cells: readonly Cell[];
  readonly order: Order;
}

function captain(game: Game, random: Random): Cell[] {
  const { rules } = game.header;
  const waters = game.waters[otherSide(game.shooter)];
  return rules.refire
    ? staleWaterShots(rules, waters, historyOf(game), shotsDue(game), random)
    : captainShots(rules, waters, shotsDue(game), random);
}

const SHOOTERS: Record<Level, typeof captain> = { Captain: captain };

export function choose({ level, game, headings, seed }: Question): Choice {
  const random = seededRandom(seed);
  // A move is worth most when a ship has just been found, and is not yet sunk.
  const incoming = game.shots.findLast(({ side }) => side !== game.shooter);
  const found = incoming?.hit && incoming.sunk.length === 0;
  return {
    cells: SHOOTERS[level](game, random),
    order: found && headings.length ? pick(headings, random) : 'hold',
  };
}

function historyOf({ header, shots, shooter }: Game): History {
  const needed = header.rules.moves?.after ?? Infinity;
  let [losses, beforeMoves] = [0, 0];
  for (const { side, sunk } of shots)
    if (side !== shooter) losses += sunk.length;
    else if (losses < needed) beforeMoves++;
  return {
    shots: shots.filter(({ side }) => side === shooter),
    beforeMoves: losses < needed ? Infinity : beforeMoves,
  };
}
