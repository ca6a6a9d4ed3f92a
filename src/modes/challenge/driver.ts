import { computed } from '@preact/signals-core';
import { outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Pair } from '../../game/record.ts';
import { reduce } from '../../game/reduce.ts';
import { delay } from '../../lib/delay.ts';
import type { Result } from '../../lib/result.ts';
import { unsalted } from '../../links/script.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import type { Match, WriteError } from '../../match/match.ts';
import { ownSide } from '../../match/players.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Target } from '../../rules/weapons.ts';
import type { ChallengeLink } from '../../ui/routes.ts';
import { COMPUTER_PAUSE_MS, PAUSE_MS_BY_PACE } from '../../ui/settings.ts';
import { setupForRules } from '../../ui/setup.ts';
import { CHALLENGE_SETUP } from '../challenge-rules.ts';
import { GameDriver } from '../driver.ts';
import { FriendStore } from '../friend-store.ts';
import { FRIEND_DRAFT } from '../friend-settings.ts';
import type { ModeServices } from '../mode-services.ts';
import type { ModeOf } from '../modes.ts';
import { CHALLENGER, HUNTER, huntersFire, huntIn } from './hunt.ts';
import { linkFieldWithQrCode, shownGame, stageOf, type Stage } from './saves.ts';

/** A challenge by link at any stage, on either side. All getters are reactive. */
export abstract class ChallengeGame extends GameDriver<'challenge'> {
  readonly #shown = computed(() => shownGame(this.match.save, this.match.game));
  readonly #link = computed(() =>
    linkFieldWithQrCode(this.match.save, this.match.game, this.stage),
  );

  override get game(): Game {
    return this.#shown.value;
  }

  override get names(): Pair<string> {
    return new FriendStore(this.services.settings).namesIn(super.names, this.match.players);
  }

  get friendName(): string {
    return this.names[otherSide(this.side)];
  }

  get stage(): Stage {
    return stageOf(this.match.save, this.match.game, this.game);
  }

  get link(): ChallengeLink | undefined {
    return this.#link.value;
  }

  /** Leads to a new challenge by the same rules. */
  async playAgain(): Promise<void> {
    const { settings, navigation } = this.services;
    await settings.update(CHALLENGE_SETUP, (last) => setupForRules(last, this.rules));
    navigation.replace({ screen: 'challenge' });
  }
}

/** The challenger waits for a reply, and then plays an ordinary battle against its shots. */
class ChallengersGame extends ChallengeGame {
  constructor(match: Match, mode: ModeOf<'challenge'>, services: ModeServices) {
    const hunter: LocalSeat = new LocalSeat(match, HUNTER, async ({ shots }, _, abort) => {
      await delay(services.settings.get(COMPUTER_PAUSE_MS) ?? PAUSE_MS_BY_PACE.normal);
      const target = huntIn(match.save.rows).targets[
        shots.filter(({ side }) => side === HUNTER).length
      ];
      if (target === undefined && !abort.aborted) await hunter.resign();
      return target === undefined ? undefined : { targets: [target], fleetMove: 'hold' };
    });
    super(match, mode, services, [new LocalSeat(match, CHALLENGER), hunter]);
  }
}

/** The hunter's shots are noted in the save, and enter the record only with the result. */
class HuntersGame extends ChallengeGame {
  readonly draftSetting = FRIEND_DRAFT;

  constructor(match: Match, mode: ModeOf<'challenge'>, services: ModeServices) {
    super(match, mode, services, [new LocalSeat(match, HUNTER)]);
  }

  override async place(layout: Layout): Promise<void> {
    await this.seat.commit(unsalted(layout));
  }

  override fire(targets: readonly Target[]): Promise<Result<void, WriteError>> {
    const before = this.game;
    const fired = reduce(before, huntersFire(before, targets));
    if (!fired.ok) return Promise.resolve(fired);
    const isUnchanged = (): boolean => this.game === before && this.stage === 'hunting';
    return this.match.write(() =>
      isUnchanged() ? targets.map((hunted) => ({ hunted })) : undefined,
    );
  }

  /** Before Ready there is nothing to reply with, so the challenge is put away. */
  override async resign(): Promise<void> {
    if (this.stage === 'placing') {
      this.services.navigation.home();
      await this.services.games.delete(this.id);
    } else await this.match.write(() => (outcomeOf(this.game) ? undefined : { hunted: null }));
  }
}

export const openChallenge = (
  match: Match,
  mode: ModeOf<'challenge'>,
  services: ModeServices,
): ChallengeGame =>
  new (ownSide(match.players) === HUNTER ? HuntersGame : ChallengersGame)(match, mode, services);
