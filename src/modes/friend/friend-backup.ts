// How the friend mode's settings in a backup are merged with those on this device.
import * as v from 'valibot';
import { canonicalJson } from '../../game/canonical-json.ts';
import { friendIn } from '../../match/players.ts';
import type { Backup } from '../../storage/backup-file.ts';
import type { Setting } from '../../storage/stored-settings.ts';
import type { Settings } from '../../ui/services.ts';
import { withFriend } from '../friend-store.ts';
import { DELETED_BY_FRIEND, DELETED_GAMES, DEVICE_ID, FORMER_DEVICES } from '../friend-settings.ts';
import {
  FRIENDS,
  RECEIVED_CHALLENGES,
  RELAYED_GAMES,
  type FriendEntry,
} from '../friend-settings.ts';

type Combine = (local: unknown, imported: unknown) => unknown;

/** An entry of `FRIEND_SETTING_COMBINERS`. If either value is damaged, the local one stays. */
const combiner = <T>(
  { name, schema }: Setting<T[]>,
  combine: (local: T[], imported: T[]) => T[],
): [string, Combine] => [
  name,
  (local, imported) =>
    v.is(schema, local) && v.is(schema, imported) ? combine(local as T[], imported as T[]) : local,
];

/** Adds the imported items whose keys are new. */
const addMissing =
  <T>(keyOf: (item: T) => string = canonicalJson) =>
  (local: T[], imported: T[]): T[] => [
    ...imported.filter((item) => !local.some((known) => keyOf(known) === keyOf(item))),
    ...local,
  ];

/** By a setting's name, how to merge it where both this device and the backup have it. */
export const FRIEND_SETTING_COMBINERS: ReadonlyMap<string, Combine> = new Map([
  combiner(FRIENDS, (local, imported) => local.reduce(withFriend, imported)),
  combiner(FORMER_DEVICES, addMissing()),
  combiner(DELETED_BY_FRIEND, addMissing()),
  combiner(RECEIVED_CHALLENGES, addMissing()),
  combiner(
    DELETED_GAMES,
    addMissing(({ game }) => game),
  ),
  combiner(
    RELAYED_GAMES,
    addMissing(({ game }) => game),
  ),
]);

/**
 * The backup's settings. If this device already has another id, they also say that it used to be the
 * backup's device, so that the friends in the backup recognise it.
 */
export function withFormerIdentity(backup: Backup, local: Settings): Backup['settings'] {
  const read = <T>({ name, schema }: Setting<T>): T | undefined => {
    const parsed = v.safeParse(schema, backup.settings[name]);
    return parsed.success ? parsed.output : undefined;
  };
  const former = read(DEVICE_ID);
  if (!former || (local.get(DEVICE_ID) ?? former) === former) return backup.settings;
  const devices = new Set(backup.games.flatMap(({ players }) => friendIn(players)?.device ?? []));
  const met = [...devices].map((device): FriendEntry => ({ devices: [device], knowsUsAs: former }));
  return {
    ...backup.settings,
    ...(met.length > 0 && {
      [FORMER_DEVICES.name]: [...new Set([...(read(FORMER_DEVICES) ?? []), former])],
      [FRIENDS.name]: (read(FRIENDS) ?? []).reduce(withFriend, met),
    }),
  };
}
