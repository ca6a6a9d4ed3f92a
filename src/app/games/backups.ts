import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { err, ok, type Result } from '../../lib/result.ts';
import { restore } from '../../match/restore.ts';
import type { Summary } from '../../match/store.ts';
import { summarise } from '../../match/summary.ts';
import { COMPUTER_SETUP } from '../../modes/computer/settings.ts';
import { BROWSER_SETTINGS, DEVICE_ID, FRIEND_RULES } from '../../modes/friend/settings.ts';
import { isUnplayed } from '../../modes/modes.ts';
import { PASS_PLAYERS, PASS_SETUP } from '../../modes/pass-and-play/settings.ts';
import { betterStoredBest, isStoredBest } from '../../modes/torpedo/settings.ts';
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
import { ALWAYS_AIM, CUSTOM_RULES, MUTED, OWN_NAME, PACE, THEME } from '../../ui/settings.ts';
import { combinePastGames, PAST_GAMES } from '../computer/admiral-notes.ts';
import { mapInBatches } from './in-batches.ts';

type NamedValue = readonly [name: string, value: unknown];

interface AuditedGame {
  readonly game: SavedGame;
  readonly summary: Summary;
}

/** A backup with one of these damaged is refused. Any other setting is checked when it is read. */
const CHECKED_SETTINGS: readonly Setting<unknown>[] = [
  ...[OWN_NAME, THEME, MUTED, ALWAYS_AIM, PACE, CUSTOM_RULES, PAST_GAMES],
  ...[COMPUTER_SETUP, PASS_SETUP, PASS_PLAYERS, DEVICE_ID, FRIEND_RULES],
];

const isPortable = ([name]: NamedValue): boolean =>
  !BROWSER_SETTINGS.some((setting) => setting.name === name);

const isValid = ([name, value]: NamedValue): boolean =>
  CHECKED_SETTINGS.every((setting) => setting.name !== name || v.is(setting.schema, value));

/** Writes all games and settings to one file, and merges such a file into what is stored. */
export class StoredBackups implements Backups {
  readonly #database: Database;
  readonly #store: StoredGames;
  readonly #settings: StoredSettings;
  readonly #progress = signal<number>();

  constructor(database: Database, store: StoredGames, settings: StoredSettings) {
    this.#database = database;
    this.#store = store;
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
    const listings = [
      ...(await this.#store.list('finished')),
      ...(await this.#store.list('unfinished')),
    ].filter(({ summary }) => !summary.ok || !isUnplayed(summary.value));
    const loaded = await mapInBatches(
      listings.sort((a, b) => a.playedAt - b.playedAt),
      async ({ id, playedAt }): Promise<SavedGame | undefined> => {
        const save = (await this.#store.load(id)).value;
        // One game that fails its audit would make an import refuse the whole file.
        return save && restore(save).ok ? { playedAt, ...save } : undefined;
      },
      (fraction) => (this.#progress.value = fraction),
    );
    const games = loaded.filter((game) => game !== undefined);
    await this.#settings.refresh();
    const settings = Object.fromEntries(this.#settings.chosen.filter(isPortable).filter(isValid));
    return {
      file: makeBackup({ games, settings }),
      games: games.length,
      unreadable: listings.length - games.length,
      storageReadable: await this.#database.isReadable(),
    };
  }

  /** Auditing counts as the first half of the progress, and storing as the second. */
  async #import(file: Blob): Promise<Result<Imported, BackupError>> {
    const backup = await parseBackup(file);
    if (!backup.ok) return backup;
    const settings = Object.entries(backup.value.settings).filter(isPortable);
    const invalid = settings.find((setting) => !isValid(setting));
    if (invalid) return err({ cause: 'setting', name: invalid[0] });

    const audited = await mapInBatches(backup.value.games, audit, (fraction) => {
      this.#progress.value = fraction / 2;
    });
    const games = audited.filter((game) => game !== undefined);
    if (games.length < audited.length)
      return err({ cause: 'game', position: audited.indexOf(undefined) + 1 });

    // One transaction, so that a full disk leaves everything as it was.
    const { value: imported } = await this.#database.write(
      (store) => this.#merge(store, games, settings),
      'import',
    );
    if (!imported) return err({ cause: 'not-stored' });
    const written = games.filter(
      (_, index) => imported.games[index] === 'added' || imported.games[index] === 'extended',
    );
    this.#store.announceImported(written.map(({ summary }) => summary.id));
    await this.#settings.refresh();
    return ok(imported);
  }

  async #merge(
    store: IDBObjectStore,
    games: readonly AuditedGame[],
    settings: readonly NamedValue[],
  ): Promise<Imported> {
    const gameOutcomes: MergeOutcome[] = [];
    for (const { game, summary } of games) {
      gameOutcomes.push(await mergeGame(store, game, summary));
      this.#progress.value = (1 + gameOutcomes.length / games.length) / 2;
    }
    const settingOutcomes: MergeOutcome[] = [];
    let admiralNotes: MergeOutcome | undefined;
    for (const [name, value] of settings)
      if (name === PAST_GAMES.name)
        admiralNotes = await mergeSetting(store, name, value, combinePastGames);
      else {
        const combine = isStoredBest(name) ? betterStoredBest : undefined;
        settingOutcomes.push(await mergeSetting(store, name, value, combine));
      }
    return { games: gameOutcomes, settings: settingOutcomes, admiralNotes };
  }
}

function audit(game: SavedGame): AuditedGame | undefined {
  const restored = restore(game).value;
  return restored && { game, summary: summarise(restored, game.players) };
}
