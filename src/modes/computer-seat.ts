// How a level of the computer fires, in any mode.
import { chooseFleetMove } from '../computer/fleet-moves.ts';
import type { Level } from '../computer/levels.ts';
import type { PastGame } from '../computer/past-game.ts';
import { shooterViewOf } from '../computer/shooter-view.ts';
import { delay } from '../lib/delay.ts';
import type { ShotChooser } from '../match/local-seat.ts';
import { secureRandom } from '../match/secure-random.ts';
import { COMPUTER_PAUSE_MS, PAUSE_MS_BY_PACE } from '../ui/settings.ts';
import type { ModeServices } from './mode-services.ts';

/** The wait between the player's shot and asking the worker, so that the page can draw the shot. */
const DRAWING_MS = 100;

/** Asks the worker for each shot, and tells it only what a person in its seat would know. */
export function shotChooserFor(level: Level, services: ModeServices): ShotChooser {
  const pastGames = pastGamesFor(level, services);
  return async (game, headings, abort) => {
    // The pause lets the player see their own shot land first.
    const pause = delay(services.settings.get(COMPUTER_PAUSE_MS) ?? PAUSE_MS_BY_PACE.normal);
    await Promise.race([pause, delay(DRAWING_MS)]);
    const question = { game: game.header.id, level, pastGames, view: shooterViewOf(game) };
    const [targets] = await Promise.all([services.computer.ask('fire', question, abort), pause]);
    return targets && { targets, fleetMove: chooseFleetMove(game, headings, secureRandom()) };
  };
}

export const pastGamesFor = (level: Level, { analyst }: ModeServices): readonly PastGame[] =>
  level === 'Admiral' ? analyst.pastGames : [];
