import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { err, ok, type Result } from '../../lib/result.ts';
import { restore } from '../../match/restore.ts';
import type { Summary } from '../../match/store.ts';
import { summarise } from '../../match/summary.ts';
import { COMPUTER_SETUP } from '../../modes/computer/settings.ts';
import { FRIEND_SETTING_COMBINERS, withFormerIdentity } from '../../modes/friend/friend-backup.ts';
import { BROWSER_SETTINGS, DEVICE_ID, FRIEND_RULES } from '../../modes/friend-settings.ts';
import { isOpenedButNotPlayed } from '../../modes/modes.ts';
import { PASS_AND_PLAY_PLAYERS, PASS_AND_PLAY_SETUP } from '../../modes/pass-and-play/settings.ts';
import { betterStoredBest, isPersonalBestSetting } from '../../modes/torpedo/settings.ts';
import {
  makeBackup,
  parseBackup,
  type BackupError,
  type SavedGame,
} from '../../storage/backup-file.ts';
import type { Database } from '../../storage/database.ts';
import { mergeGame, mergeSetting, type MergeOutcome } from '../../storage/merge.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { Setting, StoredSettings } from '../../storage/stored-settings.ts';
import type { Backups, Exported, Imported } from '../../ui/services.ts';
import { CONFIRM_SHOTS, MUTED, OWN_NAME, COMPUTER_PAUSE_MS, THEME } from '../../ui/settings.ts';
import { CUSTOM_RULES } from '../../ui/setup.ts';
import { combinePastGames, PAST_GAMES } from '../computer/game-analyst.ts';
import { mapInBatches } from '../../lib/in-batches.ts';

type NamedValue = readonly [name: string, value: unknown];

/**
 * A game from a backup that `restore` accepts: its moves follow the rules, and its hits and misses
 * agree with the ship layouts stored with it.
 */
interface CheckedGame {
  readonly game: SavedGame;
  readonly summary: Summary;
}

/**
 * A backup is refused if one of these settings is damaged. Any other setting is checked when it is
 * read.
 */
const CHECKED_SETTINGS: readonly Setting<unknown>[] = [
  ...[OWN_NAME, THEME, MUTED, CONFIRM_SHOTS, COMPUTER_PAUSE_MS, CUSTOM_RULES, PAST_GAMES],
  ...[COMPUTER_SETUP, PASS_AND_PLAY_SETUP, PASS_AND_PLAY_PLAYERS, DEVICE_ID, FRIEND_RULES],
];

/** Whether a setting belongs in a backup. Those that identify one browser do not. */
const isPortable = ([name]: NamedValue): boolean =>
  !BROWSER_SETTINGS.some((setting) => setting.name === name);

const isValid = ([name, value]: NamedValue): boolean =>
  CHECKED_SETTINGS.every((setting) => setting.name !== name || v.is(setting.schema, value));

/** Writes all games and settings to one file, and merges such a file into what is stored. */
export class StoredBackups implements Backups {
  readonly #database: Database;
  readonly #storedGames: StoredGames;
  readonly #settings: StoredSettings;
  readonly #progress = signal<number>();

  constructor(database: Database, storedGames: StoredGames, settings: StoredSettings) {
    this.#database = database;
    this.#storedGames = storedGames;
    this.#settings = settings;
  }

  get progress(): number | undefined {
    return this.#progress.value;
  }

  export(): Promise<Exported> {
    return this.#withProgress(() => this.#export());
  }

  import(file: Blob): Promise<Result<Imported, BackupError>> {
    return this.#withProgress(() => this.#import(file));
  }

  #withProgress<T>(work: () => Promise<T>): Promise<T> {
    this.#progress.value = 0;
    return work().finally(() => (this.#progress.value = undefined));
  }

  async #export(): Promise<Exported> {
    // Games that were opened but never played are left out.
    const listings = [
      ...(await this.#storedGames.lists.list('finished')),
      ...(await this.#storedGames.lists.list('unfinished')),
    ].filter(({ summary }) => !summary.ok || !isOpenedButNotPlayed(summary.value));
    const loadedGames = await mapInBatches(
      listings.sort((a, b) => a.playedAt - b.playedAt),
      async ({ id, playedAt }): Promise<SavedGame | undefined> => {
        const save = (await this.#storedGames.load(id)).value;
        // A game that `restore` rejects is left out, or an import would refuse the whole file.
        return save && restore(save).ok ? { playedAt, ...save } : undefined;
      },
      (fraction) => (this.#progress.value = fraction),
    );
    const games = loadedGames.filter((game) => game !== undefined);
    await this.#settings.refresh();
    const settings = Object.fromEntries(
      this.#settings.nonDefaultEntries.filter(isPortable).filter(isValid),
    );
    return {
      file: makeBackup({ games, settings }),
      games: games.length,
      unreadable: listings.length - games.length,
      storageReadable: await this.#database.isReadable(),
    };
  }

  /**
   * Checking the games counts as the first half of the progress, and storing them as the second.
   */
  async #import(file: Blob): Promise<Result<Imported, BackupError>> {
    const backup = await parseBackup(file);
    if (!backup.ok) return backup;
    await this.#settings.refresh();
    // If the backup came from another device, the friends listed in it know the player by that device's id.
    // `withFormerIdentity` stores that id in each friend's record, so that they still recognise the player.
    const settings = Object.entries(withFormerIdentity(backup.value, this.#settings)).filter(
      isPortable,
    );
    const invalidSetting = settings.find((setting) => !isValid(setting));
    if (invalidSetting) return err({ cause: 'setting', name: invalidSetting[0] });

    const checkResults = await mapInBatches(backup.value.games, checkGame, (fraction) => {
      this.#progress.value = fraction / 2;
    });
    const games = checkResults.filter((game) => game !== undefined);
    if (games.length < checkResults.length)
      return err({ cause: 'game', position: checkResults.indexOf(undefined) + 1 });

    // One transaction, so that a full disk leaves everything as it was.
    const { value: imported } = await this.#database.write(
      (objectStore) => this.#merge(objectStore, games, settings),
      'import',
    );
    if (!imported) return err({ cause: 'not-stored' });
    const writtenGames = games.filter(
      (_, index) => imported.games[index] === 'added' || imported.games[index] === 'extended',
    );
    this.#storedGames.lists.announceChangedGames(writtenGames.map(({ summary }) => summary.id));
    await this.#settings.refresh();
    return ok(imported);
  }

  async #merge(
    objectStore: IDBObjectStore,
    games: readonly CheckedGame[],
    settings: readonly NamedValue[],
  ): Promise<Imported> {
    const gameOutcomes: MergeOutcome[] = [];
    for (const { game, summary } of games) {
      gameOutcomes.push(await mergeGame(objectStore, game, summary));
      this.#progress.value = (1 + gameOutcomes.length / games.length) / 2;
    }
    const settingOutcomes: MergeOutcome[] = [];
    let pastGamesOutcome: MergeOutcome | undefined;
    for (const [name, value] of settings)
      if (name === PAST_GAMES.name)
        pastGamesOutcome = await mergeSetting(objectStore, name, value, combinePastGames);
      else {
        // For a personal best, the better value is kept. For a list that games with friends use
        // (known friends, deleted games and so on), the items of both lists are kept.
        const combine = isPersonalBestSetting(name)
          ? betterStoredBest
          : FRIEND_SETTING_COMBINERS.get(name);
        settingOutcomes.push(await mergeSetting(objectStore, name, value, combine));
      }
    return { games: gameOutcomes, settings: settingOutcomes, pastGamesOutcome };
  }
}

function checkGame(game: SavedGame): CheckedGame | undefined {
  const restoredGame = restore(game).value;
  return restoredGame && { game, summary: summarise(restoredGame, game.players) };
}
