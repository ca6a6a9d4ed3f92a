import * as v from 'valibot';
import { PAST_GAMES_KEPT } from '../computer/past-game.ts';
import { canonicalJson } from '../game/canonical-json.ts';
import { restore } from '../match/restore.ts';
import { summarise } from '../match/summary.ts';
import {
  makeBackup,
  parseBackup,
  type BackupError,
  type SavedGame,
} from '../storage/backup-file.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import { mergeGame, mergeSetting, readSettings, type Merged } from '../storage/merge.ts';
import type { StoredGames } from '../storage/stored-games.ts';
import type { Setting } from '../storage/stored-settings.ts';
import { ALWAYS_AIM, MUTED, OWN_NAME, PACE, THEME } from '../ui/preferences.ts';
import type { Backups, Imported } from '../ui/services.ts';
import { CUSTOM_RULES, FRIEND_RULES, PASS_PLAYERS, PASS_SETUP, SOLO_SETUP } from '../ui/setups.ts';
import { BROWSER, DEVICE, LOBBY_TOKEN, RELAYED_GAMES } from './identities.ts';
import { inSlices, type Progress } from './in-slices.ts';
import { LESSONS } from './lessons.ts';
import type { Shell } from './shell.ts';

/** These say which browser this is. With a copy of them, another would be taken for this one. */
const STAY_HERE = [BROWSER, LOBBY_TOKEN, RELAYED_GAMES].map(({ name }) => name);

/** A backup with one of these damaged is refused. Any other setting is checked when it is read. */
const CHECKED: readonly Setting<unknown>[] = [
  ...[OWN_NAME, THEME, MUTED, ALWAYS_AIM, PACE, LESSONS, DEVICE],
  ...[SOLO_SETUP, PASS_SETUP, PASS_PLAYERS, CUSTOM_RULES, FRIEND_RULES],
];

const isSound = ([name, value]: [string, unknown]): boolean =>
  v.is(CHECKED.find((setting) => setting.name === name)?.schema ?? v.unknown(), value);

/** The Admiral's notes from both devices, the local ones as the more recent. */
function bothLessons(local: unknown, theirs: unknown): unknown {
  if (!v.is(LESSONS.schema, local) || !v.is(LESSONS.schema, theirs)) return local;
  const [own, other] = [v.parse(LESSONS.schema, local), v.parse(LESSONS.schema, theirs)];
  const known = new Set(own.map(canonicalJson));
  return [...other.filter((pastGame) => !known.has(canonicalJson(pastGame))), ...own].slice(
    -PAST_GAMES_KEPT,
  );
}

/** Writes everything to one file, and merges such a file into what is here. */
export class StoredBackups implements Backups {
  readonly #shell: Shell;
  readonly #catalogue: Catalogue;
  readonly #store: StoredGames;

  constructor(shell: Shell, catalogue: Catalogue, store: StoredGames) {
    this.#shell = shell;
    this.#catalogue = catalogue;
    this.#store = store;
  }

  async export(progress: Progress): ReturnType<Backups['export']> {
    const { database } = this.#shell;
    const listed = [
      ...(await this.#catalogue.list('finished')),
      ...(await this.#catalogue.list('unfinished')),
    ];
    // A game that would not pass an import must not spoil the file for the others.
    const found = await inSlices(
      listed.sort((a, b) => a.playedAt - b.playedAt),
      async ({ id, playedAt }): Promise<SavedGame[]> => {
        const save = await this.#store.load(id);
        return typeof save === 'object' && restore(save) ? [{ playedAt, ...save }] : [];
      },
      progress,
    );
    const games = found.flat();
    const stored = await database.read(readSettings).catch(() => []);
    const settings = Object.fromEntries(
      stored.filter((setting) => !STAY_HERE.includes(setting[0]) && isSound(setting)),
    );
    return {
      file: makeBackup({ games, settings }),
      games: games.length,
      unreadable: listed.length - games.length,
    };
  }

  async import(file: Blob, progress: Progress): Promise<Imported | BackupError> {
    const backup = await parseBackup(file);
    if ('fault' in backup) return backup;
    const settings = Object.entries(backup.settings).filter(([name]) => !STAY_HERE.includes(name));
    const [unsound] = settings.find((setting) => !isSound(setting)) ?? [];
    if (unsound) return { fault: 'setting', setting: unsound };

    // Checking is the first half of the work, and storing the second.
    const all = 2 * backup.games.length;
    const summaries = await inSlices(
      backup.games,
      (save) => {
        const game = restore(save);
        return game && summarise(game, save.players);
      },
      (done) => {
        progress(done, all);
      },
    );
    if (summaries.includes(undefined))
      return { fault: 'game', game: summaries.indexOf(undefined) + 1 };

    const merge = async (store: IDBObjectStore): Promise<Imported> => {
      const merged: { games: Merged[]; settings: Merged[]; pastGames?: Merged } = {
        games: [],
        settings: [],
      };
      for (const [index, game] of backup.games.entries()) {
        const summary = summaries[index];
        if (summary) merged.games.push(await mergeGame(store, game, summary));
        progress(all / 2 + index, all);
      }
      for (const [name, value] of settings)
        if (name === LESSONS.name)
          merged.pastGames = await mergeSetting(store, name, value, (local) =>
            bothLessons(local, value),
          );
        else merged.settings.push(await mergeSetting(store, name, value));
      return merged;
    };
    // One transaction, so that a full disk leaves things as they were.
    const imported = await this.#shell.database.write(merge).catch(() => undefined);
    if (!imported) return { fault: 'not-stored' };
    backup.games.forEach(({ header }, index) => {
      if (imported.games[index] === 'extended') this.#catalogue.announce(header.id);
    });
    this.#catalogue.announce('');
    return imported;
  }
}
