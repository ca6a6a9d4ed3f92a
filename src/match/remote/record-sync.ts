import { digest } from '../../fleet/digest.ts';
import type { Game } from '../../game/game.ts';
import {
  otherSide,
  SIDES,
  withValueForSide,
  type Entry,
  type Pair,
  type Side,
} from '../../game/record.ts';
import type { NumberedEntry, RecordDigest } from './messages.ts';

/** Which entries a copy of the record has. */
export interface SyncPosition {
  readonly commitments: Pair<unknown>;
  readonly turns: number;
  readonly endings: Pair<unknown>;
}

const hashOf = (part: unknown): string => digest('holdings', part);
const hashesOf = ([a, b]: Pair<Entry | null>): Pair<string | null> => [
  a && hashOf(a),
  b && hashOf(b),
];

export const digestRecord = (game: Game): RecordDigest => ({
  header: hashOf(game.header),
  commitments: hashesOf(game.commitments),
  turns: game.turnEntries.length,
  turnsHash: hashOf(game.turnEntries),
  endings: hashesOf(game.endings),
});

/**
 * What counts of the copy that `owner` keeps. An ending of its own that has had no reply does not, if
 * the other copy has a different one: the owner was restored from a backup, and has ended twice.
 */
export function withoutOutdatedEnding(
  copy: RecordDigest,
  owner: Side,
  other: RecordDigest,
): RecordDigest {
  const known = other.endings[owner];
  const isOutdated = known && known !== copy.endings[owner] && !copy.endings[otherSide(owner)];
  return isOutdated ? { ...copy, endings: withValueForSide(copy.endings, owner, null) } : copy;
}

/**
 * Whether the two copies of a record disagree where both have entries. A conflict in the turns is
 * found only by a device that has at least as many as the other.
 */
export function conflictsWith(game: Game, ours: RecordDigest, theirs: RecordDigest): boolean {
  const partConflicts = (part: 'commitments' | 'endings'): boolean =>
    SIDES.some(
      (side) => ours[part][side] && theirs[part][side] && ours[part][side] !== theirs[part][side],
    );
  const turnsConflict =
    theirs.turns <= ours.turns &&
    theirs.turnsHash !== hashOf(game.turnEntries.slice(0, theirs.turns));
  return (
    ours.header !== theirs.header ||
    turnsConflict ||
    partConflicts('commitments') ||
    partConflicts('endings')
  );
}

/** Whether a copy at `position` has every entry that one at `goal` has. */
export const hasReached = (position: SyncPosition, goal: SyncPosition): boolean =>
  position.turns >= goal.turns &&
  (['commitments', 'endings'] as const).every((part) =>
    SIDES.every((side) => Boolean(position[part][side]) || !goal[part][side]),
  );

/** The entries that a copy at `position` lacks, in an order that the reducer accepts. */
export function entriesAfter(game: Game, position: SyncPosition): NumberedEntry[] {
  const commitments = game.commitments.flatMap((entry, side) =>
    entry && !position.commitments[side] ? entry : [],
  );
  // A resignation comes before the ending that replies to it.
  const endings = game.endings
    .flatMap((entry, side) => (entry && !position.endings[side] ? entry : []))
    .sort((a, b) => Number(a.resignedAt === null) - Number(b.resignedAt === null));
  return [
    ...commitments.map((entry) => ({ entry, turn: null })),
    ...game.turnEntries
      .slice(position.turns)
      .map((entry, index) => ({ entry, turn: position.turns + index })),
    ...endings.map((entry) => ({ entry, turn: null })),
  ];
}

/** The position after one more entry. */
export function advance(position: SyncPosition, { entry, turn }: NumberedEntry): SyncPosition {
  if (entry.type === 'commit')
    return { ...position, commitments: withValueForSide(position.commitments, entry.side, true) };
  if (entry.type === 'end')
    return { ...position, endings: withValueForSide(position.endings, entry.side, true) };
  return { ...position, turns: Math.max(position.turns, (turn ?? 0) + 1) };
}

/** The entry that the game already has at the same side or turn index. */
export function entryAt(game: Game, { entry, turn }: NumberedEntry): Entry | null | undefined {
  if (entry.type === 'commit') return game.commitments[entry.side];
  return entry.type === 'end' ? game.endings[entry.side] : game.turnEntries[turn ?? -1];
}
