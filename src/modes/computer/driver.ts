import type { Level } from '../../computer/levels.ts';
import { otherSide } from '../../game/record.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import { ownSide } from '../../match/players.ts';
import { secureRandom } from '../../match/secure-random.ts';
import type { Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupForRules } from '../../ui/setup.ts';
import { pastGamesFor, shotChooserFor } from '../computer-seat.ts';
import { createGame, GameDriver, newGameId } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { UNNAMED_PLAYER, type ModeOf } from '../modes.ts';
import { COMPUTER_SETUP } from './settings.ts';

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
  const chosen =
    level === 'Admiral' ? await services.computer.ask('chooseLayout', question) : undefined;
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
