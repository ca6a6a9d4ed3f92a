import { DEFAULT_LEVEL } from '../../computer/levels.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import { secureRandom } from '../../match/secure-random.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import type { Rules } from '../../rules/rules.ts';
import { createGame, GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { isOpenedButNotPlayed, UNNAMED_PLAYER, type ModeOf } from '../modes.ts';
import { optionsSetting } from './settings.ts';

/**
 * Resolves to the new game's id. The record's format always has two named sides that each commit to
 * a layout, so the player's is empty, and the target is stored as the computer's default level.
 */
export const startTorpedoGame = ({ store }: ModeServices, rules: Rules): Promise<string> =>
  createGame(store, {
    rules,
    names: [UNNAMED_PLAYER, DEFAULT_LEVEL],
    opponent: { kind: 'computer', level: DEFAULT_LEVEL },
    layouts: [[], randomLayout(rules, secureRandom())],
  });

/** Resolves to the id of a game by these rules with no shot in it. It is new only if there is none. */
export async function findOrStartTorpedoGame(
  services: ModeServices,
  rules: Rules,
): Promise<string> {
  const { store } = services;
  for (const { id } of (await store.summaries('unfinished')).filter(isOpenedButNotPlayed)) {
    const save = (await store.load(id)).value;
    if (save && deepEqual(save.header.rules, rules)) return id;
  }
  return startTorpedoGame(services, rules);
}

/** A game alone, against a fleet that answers shots and never fires. */
export class TorpedoGame extends GameDriver<'torpedo'> {
  constructor(match: Match, mode: ModeOf<'torpedo'>, services: ModeServices) {
    const [player, target] = [new LocalSeat(match, 0), new LocalSeat(match, 1)];
    super(match, mode, services, [player, target]);
  }

  async playAgain(rules = this.rules): Promise<void> {
    const id = await startTorpedoGame(this.services, rules);
    this.services.navigation.replace({ screen: 'game', id });
  }

  /** Goes on to a game with other options, which later games also use. */
  async changeOptions(rules: Rules): Promise<void> {
    await this.services.settings.set(optionsSetting(rules), rules);
    await this.playAgain(rules);
    // A game with no shot in it was opened only to reach the options.
    if (this.game.turnEntries.length === 0) await this.services.games.delete(this.id);
  }
}
