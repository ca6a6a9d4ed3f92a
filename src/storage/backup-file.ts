// The backup file, which docs/formats.md describes.
import * as v from 'valibot';
import { HeaderSchema } from '../game/schema.ts';
import { err, ok, type Result } from '../lib/result.ts';
import type { Save } from '../match/store.ts';
import { integerIn } from '../rules/basic-schemas.ts';
import { PlayersSchema } from './format.ts';
import { SaveRowsSchema } from './game-rows.ts';

const APP = 'battleship-pwa';
const BACKUP_FORMAT = 2;
const MAX_BACKUP_BYTES = 200_000_000;
/** The largest time that a `Date` can hold. */
const MAX_TIME = 8.64e15;

export interface SavedGame extends Save {
  readonly playedAt: number;
}

export interface Backup {
  readonly games: readonly SavedGame[];
  readonly settings: Readonly<Record<string, unknown>>;
}

export type BackupError =
  | {
      readonly cause:
        | 'empty'
        | 'too-large'
        | 'unreadable'
        | 'encoding'
        | 'foreign'
        | 'cut-short'
        | 'newer'
        | 'incomplete'
        | 'not-stored';
    }
  /** `position` counts from 1. */
  | { readonly cause: 'game'; readonly position: number }
  | { readonly cause: 'setting'; readonly name: string };

const Version1PayloadSchema = v.pipe(v.string(), v.parseJson());

/** What every format of the file has. */
const LabelSchema = v.object({ app: v.literal(APP), format: v.optional(v.unknown()) });

const PartsSchema = v.object({
  // Format 2 only added to format 1.
  format: integerIn(1, BACKUP_FORMAT),
  settings: v.record(v.string(), v.unknown()),
  games: v.array(v.unknown()),
});

const GameSchema = v.object({
  playedAt: integerIn(0, MAX_TIME),
  header: HeaderSchema,
  players: PlayersSchema,
  /** The file's name for a save's rows. */
  lines: SaveRowsSchema,
});

/** One game a line, so that no single string has to hold them all. */
export function makeBackup({ games, settings }: Backup): Blob {
  const head = JSON.stringify({ app: APP, format: BACKUP_FORMAT, settings }).slice(0, -1);
  const lines = games.map(
    ({ rows, ...game }, index) =>
      `${index ? ',' : ''}\n${JSON.stringify({ ...game, lines: rows })}`,
  );
  return new Blob([head, ',"games":[', ...lines, '\n]}\n'], { type: 'application/json' });
}

/** Checks the form of a backup. The caller checks that its games keep to the rules. */
export async function parseBackup(file: Blob): Promise<Result<Backup, BackupError>> {
  if (file.size > MAX_BACKUP_BYTES) return err({ cause: 'too-large' });
  const text = await readText(file);
  if (text === undefined) return err({ cause: 'unreadable' });
  if (!/\S/.test(text)) return err({ cause: 'empty' });
  if (isMisread(text, file)) return err({ cause: looksLikeBackup(text) ? 'encoding' : 'foreign' });

  const json = v.safeParse(Version1PayloadSchema, text);
  if (!json.success) return err({ cause: looksLikeBackup(text) ? 'cut-short' : 'foreign' });
  const label = v.safeParse(LabelSchema, json.output);
  if (!label.success) return err({ cause: 'foreign' });
  if (Number(label.output.format) > BACKUP_FORMAT) return err({ cause: 'newer' });
  const parts = v.safeParse(PartsSchema, json.output);
  if (!parts.success) return err({ cause: 'incomplete' });

  const games: SavedGame[] = [];
  for (const unchecked of parts.output.games) {
    const game = v.safeParse(GameSchema, unchecked);
    if (!game.success) return err({ cause: 'game', position: games.length + 1 });
    const { lines: rows, ...rest } = game.output;
    games.push({ ...rest, rows });
  }
  return ok({ games, settings: parts.output.settings });
}

/** Reads UTF-8, or UTF-16 that begins with a byte-order mark. */
const readText = (file: Blob): Promise<string | undefined> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      resolve(typeof reader.result === 'string' ? reader.result : undefined);
    };
    reader.readAsText(file);
  });

/**
 * Text in another encoding comes out with NUL characters, or with U+FFFD in place of its invalid
 * bytes. A U+FFFD that was really in the file does not make the text longer than the file.
 */
const isMisread = (text: string, file: Blob): boolean =>
  text.includes('\0') || (text.includes('\ufffd') && new Blob([text]).size > file.size);

const looksLikeBackup = (text: string): boolean =>
  [`"${APP}"`, '"playedAt"'].some((marker) => text.replaceAll('\0', '').includes(marker));
