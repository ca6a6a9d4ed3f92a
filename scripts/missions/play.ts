// Plays a mission or a Daily through the reducer, with a level in the player's seat.
import { chooseFleetMove } from '../../src/computer/fleet-moves.ts';
import type { Level } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { shooterViewOf } from '../../src/computer/shooter-view.ts';
import { commitTo } from '../../src/fleet/commitment.ts';
import { applyTurn, initialFleet, makeFire, makeReport, moveFleet } from '../../src/fleet/fleet.ts';
import { attackerViewOf, newGame, outcomeOf, type Game } from '../../src/game/game.ts';
import { bySide, otherSide, recordFormatOf, SIDES, type Entry } from '../../src/game/record.ts';
import { reduce } from '../../src/game/reduce.ts';
import { statsOf } from '../../src/game/side-stats.ts';
import { resolveTargets } from '../../src/game/weapon-uses.ts';
import { deal, seededChooser, type Deal } from '../../src/missions/deal.ts';
import { givenTurns } from '../../src/missions/given-turns.ts';
import { nextInSweep, starsForWin, type Mission } from '../../src/missions/mission.ts';
import { HEADINGS } from '../../src/rules/fleet-move.ts';
import { seededRandom, type Random } from '../../src/rules/random.ts';

/** The game at its end. Without a mission, the deal must be one in which only the player fires. */
export function playDeal(dealt: Deal, level: Level, random: Random, mission?: Mission): Game {
  const { rules, layouts, given } = dealt;
  // The briefing shows the enemy's sweep, so a player who learns from past games is told it as some.
  const shots = mission?.sweep;
  const briefed = shots ? Array.from({ length: 5 }, () => ({ rules, layout: null, shots })) : [];
  const players = [new Opponent(level), new Opponent(mission?.level ?? level)] as const;
  const ownLayout = layouts[0] ?? new Opponent(level, briefed).chooseLayout(rules, random);
  const secrets = bySide((side) => ({ layout: layouts[side] ?? ownLayout, salt: '0'.repeat(64) }));
  const [format, id] = [recordFormatOf(rules), '0'.repeat(32)];
  const header = { format, id, rules, names: [level, level], starter: 0 } as const;

  let game = newGame(header);
  let fleets = bySide((side) => initialFleet(header, side, secrets[side]));
  const add = (entry: Entry): void => {
    const next = reduce(game, entry);
    if (!next.ok) throw new Error(`An entry was refused: ${next.error}`);
    game = next.value;
    if (entry.type === 'fire' || entry.type === 'report')
      fleets = bySide((side) => applyTurn(fleets[side], entry));
  };
  for (const side of SIDES) add(commitTo(header, side, secrets[side]));
  givenTurns(header, secrets, given).forEach(add);
  while (!outcomeOf(game)) {
    const side = game.shooter;
    const swept = side === 1 && mission ? nextInSweep(mission, game.waters[0]) : undefined;
    const targets =
      swept === undefined ? players[side].shoot(shooterViewOf(game), random) : [swept];
    const headings = HEADINGS.filter((heading) => moveFleet(fleets[side], heading).ok);
    const move = chooseFleetMove(game, headings, random);
    add(makeFire(fleets[side], resolveTargets(attackerViewOf(game, side), targets), move));
    add(makeReport(fleets[otherSide(side)]));
  }
  for (const side of SIDES) add({ type: 'end', side, secret: secrets[side], resignedAt: null });
  return game;
}

/** Every level meets the same fleet in the try of a number. */
export const playMission = (mission: Mission, level: Level, number: number): Game =>
  playDeal(deal(mission, seededChooser([number])), level, seededRandom([0, number]), mission);

export const starsEarned = ({ goals }: Mission, game: Game): number =>
  outcomeOf(game)?.winner === 0 ? starsForWin(goals, { ...statsOf(game, 0), hints: 0 }) : 0;
