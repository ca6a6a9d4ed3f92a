import { chooseFleetMove } from '../../computer/fleet-moves.ts';
import type { Level } from '../../computer/levels.ts';
import type { PastGame } from '../../computer/past-game.ts';
import { shooterViewOf } from '../../computer/shooter-view.ts';
import { otherSide } from '../../game/record.ts';
import { delay } from '../../lib/delay.ts';
import { LocalSeat, type ShotChooser } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import { ownSide } from '../../match/players.ts';
import { secureRandom } from '../../match/secure-random.ts';
import type { Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import type { Rules } from '../../rules/rules.ts';
import { PACE, PACES } from '../../ui/settings.ts';
import { setupForRules } from '../../ui/setup.ts';
import { createGame, GameDriver, newGameId } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { UNNAMED_PLAYER, type ModeOf } from '../modes.ts';
import { COMPUTER_SETUP } from './settings.ts';

/** The wait between the player's shot and asking the worker, so that the page can draw the shot. */
const DRAWING_MS = 100;

/** Resolves to the new game's id. */
export async function startComputerGame(
  services: ModeServices,
  rules: Rules,
  level: Level,
  layout: Layout,
): Promise<string> {
  const id = newGameId();
  const question = { game: id, level, rules, pastGames: pastGamesFor(level, services) };
  // Only the Admiral chooses where to put its ships.
  const chosen = level === 'Admiral' ? await services.computer.ask('hide', question) : undefined;
  return createGame(services.store, {
    id,
    rules,
    names: [UNNAMED_PLAYER, level],
    opponent: { kind: 'computer', level },
    layouts: [layout, chosen ?? randomLayout(rules, secureRandom())],
  });
}

/** A game against the computer. */
export class ComputerGame extends GameDriver<'computer'> {
  constructor(match: Match, mode: ModeOf<'computer'>, services: ModeServices) {
    const side = ownSide(match.players);
    super(match, mode, services, [
      new LocalSeat(match, side),
      new LocalSeat(match, otherSide(side), shotChooserFor(mode.level, services)),
    ]);
  }

  async playAgain(level = this.mode.level): Promise<void> {
    const { settings, navigation } = this.services;
    await settings.update(COMPUTER_SETUP, (last) => ({
      ...setupForRules(last, this.rules),
      level,
    }));
    navigation.replace({ screen: 'computer' });
  }
}

/** Asks the worker for each shot, and tells it only what a person in its seat would know. */
function shotChooserFor(level: Level, services: ModeServices): ShotChooser {
  const pastGames = pastGamesFor(level, services);
  return async (game, headings, abort) => {
    // The pause lets the player see their own shot land first.
    const pause = delay(services.settings.get(PACE) ?? PACES.normal);
    await Promise.race([pause, delay(DRAWING_MS)]);
    const question = { game: game.header.id, level, pastGames, view: shooterViewOf(game) };
    const [targets] = await Promise.all([services.computer.ask('fire', question, abort), pause]);
    return targets && { targets, fleetMove: chooseFleetMove(game, headings, secureRandom()) };
  };
}

const pastGamesFor = (level: Level, { admiral }: ModeServices): readonly PastGame[] =>
  level === 'Admiral' ? admiral.pastGames : [];
