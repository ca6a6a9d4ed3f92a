// The templates for the battle's two boards.
// Each `guard` recomputes a property only when its inputs change, so a shot at one board does not
// render the other again. A side's `waters` is what both players know about its board: each cell's
// mark (hit, miss and so on) and the wrecks.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Hint } from '../../../../computer/admiral/assess.ts';
import { attackerViewOf } from '../../../../game/game.ts';
import { otherSide, type Side } from '../../../../game/record.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { hasOneShooter } from '../../../../rules/rules.ts';
import type { WeaponUse } from '../../../../rules/weapons.ts';
import type { GameView } from '../../../game-view.ts';
import { badgeOf } from '../../../parts/badge.ts';
import type { DrawnArea } from '../../../parts/board/areas.ts';
import '../../../parts/board/board.ts';
import type { CellPress } from '../../../parts/board/board.ts';
import type { CellAnnotations } from '../../../parts/board/cell-label.ts';
import {
  drawnShipsAfloat,
  drawnShipsOf,
  latestShotCellsOn,
  latestShotByCell,
} from '../../../parts/board/game-layers.ts';
import { withHeat } from '../../../parts/board/heat-map.ts';
import type { DrawnShip } from '../../../parts/board/overlays.ts';
import { aimedArea, sonarAreasOn, suggestedArea } from '../../../parts/board/weapon-areas.ts';
import { t } from '../../../text/messages.ts';
import { perspectiveOf, watersLabel } from '../../../text/perspective.ts';
import { withPencilMarks } from './pencil-marks.ts';
import { currentShooter } from './status.ts';

interface EnemyBoardOptions {
  readonly animateWrecks: boolean;
  readonly aimedCells: readonly Cell[];
  /** The cells that the player has marked as having no ship. */
  readonly pencilled: readonly Cell[];
  /** The special weapon that is being aimed, and where it points. */
  readonly aimedWeaponUse: WeaponUse | undefined;
  readonly hint: Hint | undefined;
  readonly onCursor: (event: CustomEvent<Cell>) => void;
  readonly onPress: (event: CustomEvent<CellPress>) => void;
  readonly onPencil: (event: CustomEvent<Cell>) => void;
  /** The content for the board's slots. */
  readonly children: unknown;
}

interface OwnBoardOptions {
  readonly animateWrecks: boolean;
  /**
   * The direction in which the player has chosen to move the whole fleet with the next shot, or
   * `hold` for no move.
   */
  readonly fleetMove: FleetMove;
}

export function enemyBoard(view: GameView, options: EnemyBoardOptions): TemplateResult {
  const { game, rules, side } = view;
  const { animateWrecks, aimedCells, aimedWeaponUse, pencilled, hint, children } = options;
  // If the hint suggests a special weapon, the heat map of each cell's hit chance is not drawn.
  const chances = hint?.weaponUse ? undefined : hint?.chances;
  const areas = (): DrawnArea[] => [
    // The areas in which sonar has counted ship cells.
    ...sonarAreasOn(game, otherSide(side)),
    ...suggestedArea(rules.board, hint?.weaponUse),
    ...(aimedWeaponUse ? [aimedArea(attackerViewOf(game, side), aimedWeaponUse)] : []),
  ];
  const enemy = otherSide(side);
  const waters = game.waters[enemy];
  const salvo = rules.firing === 'salvo';
  const cellAnnotations = (): Map<Cell, CellAnnotations> => {
    const annotations = withPencilMarks(latestShotByCell(game, enemy), pencilled, waters.marks);
    return chances ? withHeat(annotations, chances) : annotations;
  };
  return html`<bs-board
    class="enemy-board ${activeClass(view, enemy)}"
    style="--player-colour: ${badgeOf(view, enemy).colour}"
    label=${t('game.waters', { who: 'they' })}
    caption=${watersLabel(perspectiveOf(view), enemy)}
    zoomable
    animated
    keyboardHelp=${t(salvo ? 'battle.salvoKeys' : rules.weapons ? 'battle.weaponKeys' : 'battle.keys')}
    ringLabel=${t('cell.picked')}
    gesture="fire"
    ?animateWrecks=${animateWrecks}
    ?crosshair=${!salvo && !aimedWeaponUse}
    .board=${rules.board}
    .marks=${waters.marks}
    .cellAnnotations=${guard([waters, chances, pencilled.join()], cellAnnotations)}
    .drawnShips=${guard([waters], () => drawnShipsOf(game, enemy))}
    .areas=${guard([waters, hint, aimedWeaponUse], areas)}
    .latestShotCells=${guard([waters], () => latestShotCellsOn(game, enemy))}
    .ringedCells=${aimedCells}
    @cell-press=${options.onPress}
    @cursor-move=${options.onCursor}
    @cell-pencil=${options.onPencil}
  >
    ${badge(view, enemy)} ${children}
  </bs-board>`;
}

export function ownBoard(
  view: GameView,
  { animateWrecks, fleetMove }: OwnBoardOptions,
): TemplateResult {
  const { game, rules, side } = view;
  const waters = game.waters[side];
  const movesLeft = rules.moves && view.fleet?.movesLeft;
  return html`<bs-board
    class=${activeClass(view, side)}
    style="--player-colour: ${badgeOf(view, side).colour}"
    label=${t('game.waters', { who: 'you' })}
    caption=${watersLabel(perspectiveOf(view), side)}
    zoomable
    animated
    ?animateWrecks=${animateWrecks}
    .board=${rules.board}
    .marks=${waters.marks}
    .cellAnnotations=${guard([waters], () => latestShotByCell(game, side))}
    .drawnShips=${guard([waters, fleetMove, movesLeft], () => ownShips(view, fleetMove))}
    .areas=${guard([waters], () => sonarAreasOn(game, side))}
    .latestShotCells=${guard([waters], () => latestShotCellsOn(game, side))}
  >
    ${badge(view, side)}
  </bs-board>`;
}

/** A board is outlined in its owner's colour while it is being fired at. */
const activeClass = (view: GameView, owner: Side): string =>
  currentShooter(view) === otherSide(owner) ? 'active' : '';

const badge = (view: GameView, owner: Side): unknown =>
  hasOneShooter(view.rules)
    ? nothing
    : html`<div slot="badge">${badgeOf(view, owner).picture}</div>`;

/** A move that has been chosen is previewed: the ships are drawn where it will take them. */
function ownShips(view: GameView, fleetMove: FleetMove): DrawnShip[] {
  const ships = view.fleetHidden ? [] : view.fleetAfter(fleetMove)?.value?.shipStates;
  const beforeMove = fleetMove === 'hold' ? [] : view.fleet?.shipStates;
  return [
    ...drawnShipsOf(view.game, view.side, ships),
    ...drawnShipsAfloat(view.rules, beforeMove, 'before-move'),
  ];
}
