import { deepEqual } from '../game/canonical-json.ts';
import { otherSide, withValueForSide, type Pair } from '../game/record.ts';
import { ok } from '../lib/result.ts';
import { friendIn, ownSide, type Player } from '../match/players.ts';
import type { FriendMemory, GameKey, Meeting } from '../match/remote/participant.ts';
import { entriesOf } from '../match/restore.ts';
import type { Save } from '../match/store.ts';
import type { GameFacts } from '../review/facts.ts';
import type { Setting } from '../storage/stored-settings.ts';
import type { Settings, UnfinishedGame } from '../ui/services.ts';
import { DELETED_BY_FRIEND, DELETED_GAMES, FRIENDS, type FriendEntry } from './friend-settings.ts';
import { isWithFriend } from './modes.ts';

const MAX_DELETED_GAMES = 200;

/** Adds an entry to a list, joined with those that have a device in common. Its fields win. */
export function withFriend(entries: readonly FriendEntry[], added: FriendEntry): FriendEntry[] {
  const same = entries.filter(({ devices }) => devices.some((id) => added.devices.includes(id)));
  const joined = [...same, added].reduce((earlier, later) => ({
    ...earlier,
    ...later,
    devices: [...earlier.devices, ...later.devices.filter((id) => !earlier.devices.includes(id))],
  }));
  return [...entries.filter((entry) => !same.includes(entry)), joined];
}

/** What the settings hold about friends, and about deleted games with them. Reading is reactive. */
export class FriendStore implements FriendMemory {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get entries(): readonly FriendEntry[] {
    return this.#settings.get(FRIENDS) ?? [];
  }

  /** Text that changes whenever the list of friends could. */
  get revision(): string {
    return JSON.stringify([this.entries, this.#settings.get(DELETED_BY_FRIEND)]);
  }

  /** The deleted games of which the friend has not yet been told. */
  get untoldDeletions(): { readonly game: string; readonly device: string }[] {
    return (this.#settings.get(DELETED_GAMES) ?? []).filter(({ told }) => !told);
  }

  /** Pass `entries` when looking up many friends, so that the setting is read once. */
  entryOf(device: string, entries = this.entries): FriendEntry {
    return entries.find(({ devices }) => devices.includes(device)) ?? { devices: [device] };
  }

  devicesOf(devices: readonly string[]): string[] {
    return devices.flatMap((device) => this.entryOf(device).devices);
  }

  /** A game's names, with the friend under any nickname. */
  namesIn(names: Pair<string>, players: Pair<Player>): Pair<string> {
    const { nickname } = this.entryOf(friendIn(players)?.device ?? '');
    return nickname ? withValueForSide(names, otherSide(ownSide(players)), nickname) : names;
  }

  /** A game for the home screen, with the friend's nickname and whether they have deleted it. */
  withNicknameAndStatus(game: UnfinishedGame): UnfinishedGame {
    if (!game.summary.ok) return game;
    const summary = game.summary.value;
    return {
      ...game,
      summary: ok({ ...summary, names: this.namesIn(summary.names, summary.players) }),
      ...(this.isDeletedByFriend(game.id) && { status: 'home.deletedByFriend' }),
    };
  }

  /** Files each game with a friend under that friend's first device, and under any nickname. */
  withKnownFriends<Facts extends GameFacts>(games: readonly Facts[]): Facts[] {
    const { entries } = this;
    return games.map((facts) => {
      if (!isWithFriend(facts.mode)) return facts;
      const { devices, nickname } = this.entryOf(facts.opponentId, entries);
      const opponent = nickname ?? facts.opponent;
      const names = withValueForSide(facts.names, otherSide(facts.side), opponent);
      return { ...facts, names, opponent, opponentId: devices[0] };
    });
  }

  nicknameOfMember(id: string): string | undefined {
    return this.entries.find(({ listIds }) => listIds?.includes(id))?.nickname;
  }

  formerIdKnownTo(device: string): string | undefined {
    return this.entryOf(device).knowsUsAs;
  }

  keyOfDeleted(id: string): GameKey | undefined {
    return this.#settings.get(DELETED_GAMES)?.find(({ game }) => game === id);
  }

  isDeletedByFriend(id: string): boolean {
    return this.#settings.get(DELETED_BY_FRIEND)?.includes(id) ?? false;
  }

  update(device: string, change: Omit<FriendEntry, 'devices'>): Promise<void> {
    return this.#change(FRIENDS, (entries) =>
      withFriend(entries, { devices: [device], ...change }),
    );
  }

  async rememberMeeting({ version, friend, shared, deleted }: Meeting): Promise<void> {
    const { device, formerDevices, listIds } = friend;
    if (version !== 1)
      await this.#change(FRIENDS, (entries) =>
        withFriend(entries, { devices: [device, ...formerDevices], listIds: [...listIds] }),
      );
    const devices = version === 1 ? [] : this.devicesOf([device]);
    await this.#change(DELETED_GAMES, (games) =>
      games.map((game) => (devices.includes(game.device) ? { ...game, told: true } : game)),
    );
    // A friend can get a deleted game back from a backup.
    await this.#change(DELETED_BY_FRIEND, (ids) => ids.filter((id) => !shared.includes(id)));
    await this.rememberDeletedByFriend(deleted);
  }

  rememberDeletedByFriend(games: readonly string[]): Promise<void> {
    return this.#change(DELETED_BY_FRIEND, (ids) =>
      [...new Set([...ids, ...games])].slice(-MAX_DELETED_GAMES),
    );
  }

  /** Does nothing for a game that is not played live with a friend. */
  async rememberDeleted(save: Save): Promise<void> {
    const { header, players } = save;
    const friend = friendIn(players);
    if (!friend || friend.byLink) return;
    const { key, device } = friend;
    const told = entriesOf(save).filter(({ type }) => type === 'end').length === 2;
    const deleted = { game: header.id, key, side: ownSide(players), device, told };
    await this.#change(DELETED_GAMES, (games) =>
      [...games.filter(({ game }) => game !== header.id), deleted].slice(-MAX_DELETED_GAMES),
    );
  }

  /** Writes a list only if `change` alters it. */
  async #change<T>(setting: Setting<T[]>, change: (list: T[]) => T[]): Promise<void> {
    const known = this.#settings.get(setting) ?? [];
    if (!deepEqual(change(known), known))
      await this.#settings.update(setting, (stored = []) => change(stored));
  }
}
