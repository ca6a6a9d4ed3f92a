import type { TemplateResult } from 'lit';
import type { Hint } from '../computer/admiral/assess.ts';
import type { Fleet, MoveRefusal } from '../fleet/fleet.ts';
import type { ShipState } from '../fleet/ship-state.ts';
import type { Game } from '../game/game.ts';
import type { Pair, Side } from '../game/record.ts';
import type { Result } from '../lib/result.ts';
import type { WriteError } from '../match/match.ts';
import type { LoadError } from '../match/store.ts';
import type { Mode, ModeTraits } from '../modes/modes.ts';
import type { GameFacts } from '../review/facts.ts';
import type { FleetMove } from '../rules/fleet-move.ts';
import type { Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Target } from '../rules/weapons.ts';
import type { Setting } from '../storage/stored-settings.ts';
import type { DrawnArea } from './parts/board/areas.ts';
import type { Setup } from './setup.ts';
import type { KeyWithoutPlaceholders } from './text/messages.ts';

/**
 * An open game as the screens see it: state that they can only read, all of it reactive, and the
 * player's commands. It does not expose where the opponent's ships are until they are revealed.
 */
export interface GameView {
  readonly id: string;
  readonly mode: Mode;
  /** What the mode allows, such as hints, and whether its games count in the player's totals. */
  readonly traits: ModeTraits;
  readonly rules: Rules;
  /**
   * The players' names as stored. A computer's name is the id of its difficulty level.
   * `perspectiveOf` gives the names to show.
   */
  readonly names: Pair<string>;
  readonly game: Game;
  /** The player's side. Where two people share the device, the side that has to act next. */
  readonly side: Side;
  readonly fleet: Fleet | undefined;
  /** Whether the opponent can see the screen, so that the player's ships must not be drawn. */
  readonly fleetHidden: boolean;
  /** Why the player cannot go on for now, such as a lost connection. */
  readonly pauseMessage: KeyWithoutPlaceholders | undefined;
  /** Why the game cannot go on, if it was deleted or damaged in storage while it was open. */
  readonly loadError: LoadError | undefined;
  /** On how many turns the player took a hint. */
  readonly hintsUsed: number;
  /** The summary that the history keeps of this game. Meaningful once the game has an outcome. */
  readonly facts: GameFacts;
  /** Whether the player has pressed Play Again and is waiting for the opponent to agree. */
  readonly awaitingRematch: boolean;
  /**
   * The rules that the opponent proposes for a rematch, if they differ from those that Play Again
   * would propose.
   */
  readonly proposedRules: Rules | undefined;
  /**
   * The setting that stores a half-placed fleet, in a mode whose fleets are placed after the game
   * is created.
   */
  readonly draftSetting?: Setting<Setup>;

  /** A side's ships at the end of the game, if that side has revealed a legal fleet. */
  revealedShips(side: Side): readonly ShipState[];
  /**
   * The player's fleet as it would be after a move. Some rules let a whole fleet move by one cell.
   */
  fleetAfter(fleetMove: FleetMove): Result<Fleet, MoveRefusal> | undefined;

  /** Called when a screen starts to show the game. The game is closed when `until` aborts. */
  keepOpenUntil(until: AbortSignal): void;
  place(layout: Layout): Promise<void>;
  fire(
    targets: readonly Target[],
    fleetMove: FleetMove,
  ): Promise<Result<void, WriteError | MoveRefusal>>;
  /** Suggests where to fire, using only what the player knows. The game records the hint's use. */
  hint(): Promise<Hint | undefined>;
  /**
   * Resigns for `side`. The caller names the side because, on a shared device, the turn may pass
   * while the player is confirming.
   */
  resign(side: Side): Promise<void>;
  /** Does what Play Again does in this mode, such as opening its setup or asking for a rematch. */
  playAgain(): Promise<void>;
}

type Panel = () => TemplateResult | undefined;

/** What a mode (a way to play, such as against the computer) adds to the shared game screens. */
export interface ModePanels {
  /** A panel shown in place of the whole game, whenever it returns anything. */
  readonly replacesGame?: Panel;
  /** A panel shown in place of the result, whenever it returns anything. */
  readonly replacesResult?: Panel;
  /** A line about the state of the game, while the player places a fleet and in the battle. */
  readonly modeStatus?: Panel;
  /** A few words from the opponent, under the battle's title. */
  readonly opponentRemark?: Panel;
  /** Extra text, shown while the player places a fleet. */
  readonly placementNote?: Panel;
  /** Drawn on the board while the player places a fleet. */
  readonly placementAreas?: readonly DrawnArea[];
  /** Shown in place of the player's own board, where the player has no fleet. */
  readonly replacesOwnBoard?: Panel;
  /** Shown beside the Fire button, while the player's fleet is hidden. */
  readonly hiddenFleetControls?: Panel;
  /** Imports the custom elements that the result screen's panels use. */
  readonly importResultElements?: () => Promise<unknown>;
  /** Shown on the result screen, under the headline. */
  readonly resultSummary?: Panel;
  /** The result screen's main button, such as Next mission. It is shown before Play Again. */
  readonly primaryResultButton?: Panel;
  /** Shown in place of Share, on the result screen and in the review. */
  readonly shareButton?: Panel;
  /** Shown among the result screen's buttons. */
  readonly resultButtons?: Panel;
  /** Shown under the result screen's buttons. */
  readonly resultFooter?: Panel;
  /** Shown in the review, under the line that says how the game ended. */
  readonly reviewNote?: Panel;
}

export interface OpenGame<View extends GameView = GameView> {
  readonly view: View;
  readonly panels: ModePanels;
}
