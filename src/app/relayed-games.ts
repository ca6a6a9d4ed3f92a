import type { Summary } from '../match/store.ts';
import type { StoredSettings } from '../storage/stored-settings.ts';
import { RELAYED_GAMES, type RelayedGame } from './identities.ts';

const KEPT = 20;

/** Which games went through the server, and with whom, so that they link up again after a reload. */
export class RelayedGames {
  readonly #settings: StoredSettings;
  #noted: string | undefined;

  constructor(settings: StoredSettings) {
    this.#settings = settings;
  }

  async find(id: string): Promise<RelayedGame | undefined> {
    return (await this.#read()).find(({ game }) => game === id);
  }

  /** By partner, those of the games that have begun and are not over. */
  async underWay(games: readonly Summary[]): Promise<Map<string, string>> {
    const begun = games
      .filter(({ placed, over }) => placed.includes(true) && !over)
      .map(({ id }) => id);
    const relayed = (await this.#read()).filter(({ game }) => begun.includes(game));
    return new Map(relayed.map(({ partner, game }) => [partner, game]));
  }

  /** A partner has one game at a time. Noting the same one again writes nothing. */
  note(relayed: RelayedGame): void {
    if (this.#noted === relayed.game) return;
    this.#noted = relayed.game;
    void this.#replace(relayed.partner, relayed);
  }

  forget(partner: string): void {
    this.#noted = undefined;
    void this.#replace(partner);
  }

  async #read(): Promise<RelayedGame[]> {
    return (await this.#settings.get(RELAYED_GAMES)) ?? [];
  }

  async #replace(partner: string, ...now: RelayedGame[]): Promise<void> {
    const others = (await this.#read()).filter((known) => known.partner !== partner);
    await this.#settings.set(RELAYED_GAMES, [...others, ...now].slice(-KEPT));
  }
}
