import type { Volley } from '../computer/grading.ts';
import { outlookOf, type Outlook } from '../computer/outlook.ts';
import { followTurn, launchFleet, orderIn, type Fleet } from '../fleet/fleet.ts';
import { strike, type Vessel } from '../fleet/vessels.ts';
import { newGame, unansweredFire, type Game, type Shot } from '../game/game.ts';
import { otherSide, SIDES, withSide, type Pair, type Side } from '../game/record.ts';
import { reduce } from '../game/reduce.ts';
import { markShot, type Waters } from '../game/waters.ts';
import { isLegalDraft } from '../rules/layout.ts';
import type { Heading } from '../rules/orders.ts';
import { rulesOfSide } from '../rules/rules.ts';
import { checkerboardShots } from './checkerboard.ts';

/** Both boards at one point of a finished game. A fleet that was never revealed has no vessels. */
export interface Scene {
  readonly waters: Pair<Waters>;
  readonly vessels: Pair<readonly Vessel[]>;
}

/** The scene just after a shot. */
export interface Moment extends Scene {
  readonly shot: Shot;
  /** Whether it did any damage. Armour takes damage and answers miss, and an old wound answers hit. */
  readonly damaged: boolean;
  /** The scene as its turn began, and the number of shots until then. */
  readonly known: Scene & { readonly shots: number };
  /** The secret move that the shooter's fleet made with it, and where the fleet was before. */
  readonly move?: { readonly heading: Heading; readonly from: readonly Vessel[] };
}

type SideVolley = Volley & { readonly side: Side };

export interface Timeline {
  readonly start: Scene;
  readonly moments: readonly Moment[];
  readonly volleys: readonly SideVolley[];
}

/** Plays a game through again with the secrets that its end revealed. */
export function timelineOf({ header, commitments, turns, endings, shots }: Game): Timeline {
  const { rules } = header;
  const launch = (side: Side): Fleet | undefined => {
    const secret = endings[side]?.secret;
    return secret && isLegalDraft(rulesOfSide(rules, side), secret.layout)
      ? launchFleet(header, side, secret)
      : undefined;
  };
  let fleets = SIDES.map(launch);
  let game: Game = { ...newGame(header), commitments };
  const sceneNow = (): Scene => ({
    waters: game.waters,
    vessels: [fleets[0]?.vessels ?? [], fleets[1]?.vessels ?? []],
  });

  const patterns = SIDES.map((side) =>
    checkerboardShots(
      rules,
      shots.filter((shot) => shot.side === side),
    ),
  );
  const start = sceneNow();
  const [moments, volleys]: [Moment[], SideVolley[]] = [[], []];
  let [before, outlook, move]: [Scene, Outlook, Moment['move']] = [
    start,
    outlookOf(game),
    undefined,
  ];
  for (const turn of turns) {
    const next = reduce(game, turn);
    if (!next.ok) break;
    const fired = unansweredFire(game);
    if (turn.type === 'fire') {
      const fleet = fleets[turn.side];
      const order = rules.moves && fleet && orderIn(fleet, turn);
      move = order && order !== 'hold' ? { heading: order, from: fleet.vessels } : undefined;
      [before, outlook] = [sceneNow(), outlookOf(game)];
    } else if (fired) {
      const own = shots.slice(game.shots.length, next.game.shots.length);
      const checkered = own
        .filter((shot) => patterns[fired.side]?.has(shot))
        .map(({ cell }) => cell);
      volleys.push({ side: fired.side, outlook, cells: fired.cells, checkered });
      let scene: Scene = {
        ...before,
        vessels: withSide(before.vessels, fired.side, sceneNow().vessels[fired.side]),
      };
      const known = { ...scene, shots: game.shots.length };
      for (const shot of own) {
        const moment = momentAfter(scene, shot, header.rules);
        moments.push({ ...moment, known, ...(move && { move }) });
        [scene, move] = [moment, undefined];
      }
    }
    game = next.game;
    fleets = fleets.map((fleet) => fleet && followTurn(fleet, turn));
  }
  return { start, moments, volleys };
}

function momentAfter(
  { waters, vessels }: Scene,
  shot: Shot,
  rules: Game['header']['rules'],
): Omit<Moment, 'known'> {
  const target = otherSide(shot.side);
  const [struck] = strike(rules, vessels[target], shot.cell, shot.laser);
  const harm = (fleet: readonly Vessel[]): number =>
    fleet.reduce((sum, ship) => sum + ship.struck.length + Number(ship.sunk), 0);
  return {
    shot,
    damaged: rules.refire && struck.length ? harm(struck) > harm(vessels[target]) : shot.hit,
    waters: withSide(waters, target, markShot(rules, waters[target], shot.cell, shot)),
    vessels: withSide(vessels, target, struck),
  };
}
