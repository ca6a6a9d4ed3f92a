import * as v from 'valibot';
import { HeaderSchema } from '../game/schema.ts';
import type { Save } from '../match/store.ts';
import { CountSchema } from '../rules/basic-schemas.ts';
import { PlayersSchema } from './format.ts';
import { LinesSchema } from './stored-games.ts';

/** See docs/formats.md. */
const APP = 'battleship-pwa';
const BACKUP_FORMAT = 1;
const MAX_BACKUP_BYTES = 200_000_000;

export interface SavedGame extends Save {
  readonly playedAt: number;
}

export interface Backup {
  readonly games: readonly SavedGame[];
  readonly settings: Readonly<Record<string, unknown>>;
}

export type BackupError =
  | {
      readonly fault:
        | 'empty'
        | 'too-large'
        | 'unreadable'
        | 'foreign'
        | 'cut-short'
        | 'newer'
        | 'incomplete'
        | 'not-stored';
    }
  /** `game` counts from 1. */
  | { readonly fault: 'game'; readonly game: number }
  | { readonly fault: 'setting'; readonly setting: string };

/** The last moment that a date can hold. */
const END_OF_TIME = 8.64e15;

const GameSchema = v.object({
  playedAt: v.pipe(CountSchema, v.maxValue(END_OF_TIME)),
  header: HeaderSchema,
  players: PlayersSchema,
  lines: LinesSchema,
});

/** One game a line, so that no single string has to hold them all. */
export function makeBackup({ games, settings }: Backup): Blob {
  const head = JSON.stringify({ app: APP, format: BACKUP_FORMAT, settings }).slice(0, -1);
  const lines = games.map((game, index) => `${index ? ',' : ''}\n${JSON.stringify(game)}`);
  return new Blob([head, ',"games":[', ...lines, '\n]}\n'], { type: 'application/json' });
}

/** Checks the form of a backup. Whether its games keep to the rules is for the caller to check. */
export async function parseBackup(file: Blob): Promise<Backup | BackupError> {
  if (file.size > MAX_BACKUP_BYTES) return { fault: 'too-large' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { fault: 'unreadable' };
  const text = decode(new Uint8Array(bytes));
  if (!/\S/.test(text)) return { fault: 'empty' };

  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success)
    return {
      fault: text.includes(`"${APP}"`) || text.includes('"playedAt"') ? 'cut-short' : 'foreign',
    };
  const label = v.safeParse(
    v.object({ app: v.literal(APP), format: v.optional(v.unknown()) }),
    json.output,
  );
  if (!label.success) return { fault: 'foreign' };
  if (Number(label.output.format) > BACKUP_FORMAT) return { fault: 'newer' };
  const parts = v.safeParse(
    v.object({
      format: v.literal(BACKUP_FORMAT),
      settings: v.record(v.string(), v.unknown()),
      games: v.array(v.unknown()),
    }),
    json.output,
  );
  if (!parts.success) return { fault: 'incomplete' };

  const games: SavedGame[] = [];
  for (const unchecked of parts.output.games) {
    const game = v.safeParse(GameSchema, unchecked);
    if (!game.success) return { fault: 'game', game: games.length + 1 };
    games.push(game.output);
  }
  return { games, settings: parts.output.settings };
}

/** JSON begins with ASCII, so UTF-16 gives itself away by a zero byte even with no byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe))
    return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
