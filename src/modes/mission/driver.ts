import { levelNamed, DEFAULT_LEVEL } from '../../computer/levels.ts';
import { LocalSeat, type ShotChooser } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import { secureSeed } from '../../match/secure-random.ts';
import type { GameStore, Summary } from '../../match/store.ts';
import { missionNumbered, type CampaignMission } from '../../missions/campaign.ts';
import { deal, seededChooser } from '../../missions/deal.ts';
import { nextInSweep } from '../../missions/mission.ts';
import { shotChooserFor } from '../computer-seat.ts';
import { createDealtGame } from '../dealt-game.ts';
import { GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { modeOf, type ModeOf } from '../modes.ts';

/** By the mission's number, the unfinished try that was played last. */
export async function unfinishedTries(store: GameStore): Promise<Map<number, Summary>> {
  const games = (await store.summaries('unfinished')).toReversed();
  return new Map(
    games.flatMap((game) => {
      const mode = modeOf(game);
      return mode.kind === 'mission' ? [[mode.mission, game]] : [];
    }),
  );
}

/** Resolves to the id of the unfinished try at a mission, or else of a new one. */
export async function findOrStartMission(
  store: GameStore,
  mission: CampaignMission,
): Promise<string> {
  const { number, level } = mission;
  const opponent = { kind: 'computer', level, mission: number } as const;
  return (
    (await unfinishedTries(store)).get(number)?.id ??
    createDealtGame(store, deal(mission, seededChooser(secureSeed())), opponent)
  );
}

/** A try at one of the campaign's missions. */
export class MissionGame extends GameDriver<'mission'> {
  /** Missing if this version has no mission of the game's number. The game can still be finished. */
  readonly mission: CampaignMission | undefined;

  constructor(match: Match, mode: ModeOf<'mission'>, services: ModeServices) {
    const mission = missionNumbered(mode.mission);
    const level = levelNamed(match.game.header.names[1]) ?? DEFAULT_LEVEL;
    const chooser = withSweep(shotChooserFor(level, services), mission);
    super(match, mode, services, [new LocalSeat(match, 0), new LocalSeat(match, 1, chooser)]);
    this.mission = mission;
  }

  async playAgain(): Promise<void> {
    const { store, navigation } = this.services;
    if (this.mission)
      navigation.replace({ screen: 'game', id: await findOrStartMission(store, this.mission) });
    else this.showCampaign();
  }

  showCampaign(mission?: number): void {
    this.services.navigation.replace({ screen: 'campaign', ...(mission && { mission }) });
  }
}

const withSweep =
  (chooser: ShotChooser, mission: CampaignMission | undefined): ShotChooser =>
  async (game, headings, abort) => {
    const choice = await chooser(game, headings, abort);
    const cell = mission && nextInSweep(mission, game.waters[0]);
    return choice && cell !== undefined ? { ...choice, targets: [cell] } : choice;
  };
