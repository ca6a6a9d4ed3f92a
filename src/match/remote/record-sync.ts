import { digest } from '../../fleet/digest.ts';
import type { Game } from '../../game/game.ts';
import { SIDES, withSide, type Entry, type Pair } from '../../game/record.ts';
import type { RecordDigest, MessageOf } from './messages.ts';

/** An entry and, if it is a turn, its place among the turns. */
export type NumberedEntry = Omit<MessageOf<'entry'>, 'type'>;

/** Which entries a side has. */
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
  turns: game.turns.length,
  turnsHash: hashOf(game.turns),
  endings: hashesOf(game.endings),
});

/** Whether the two records disagree where both have entries. The one with more turns can tell. */
export function differs(game: Game, theirs: RecordDigest): boolean {
  const ours = digestRecord(game);
  const clash = (part: 'commitments' | 'endings'): boolean =>
    SIDES.some(
      (side) => ours[part][side] && theirs[part][side] && ours[part][side] !== theirs[part][side],
    );
  const turnsClash =
    theirs.turns <= ours.turns && theirs.turnsHash !== hashOf(game.turns.slice(0, theirs.turns));
  return ours.header !== theirs.header || turnsClash || clash('commitments') || clash('endings');
}

export const covers = (game: Game, extent: SyncPosition): boolean =>
  game.turns.length >= extent.turns &&
  (['commitments', 'endings'] as const).every((part) =>
    SIDES.every((side) => game[part][side] !== null || !extent[part][side]),
  );

/** The entries beyond an extent, in an order that the reducer accepts. */
export function entriesBeyond(game: Game, extent: SyncPosition): NumberedEntry[] {
  const commitments = game.commitments.flatMap((entry, side) =>
    entry && !extent.commitments[side] ? entry : [],
  );
  // A resignation comes before the ending that replies to it.
  const endings = game.endings
    .flatMap((entry, side) => (entry && !extent.endings[side] ? entry : []))
    .sort((a, b) => Number(a.resignedAt === null) - Number(b.resignedAt === null));
  return [
    ...commitments.map((entry) => ({ entry, turn: null })),
    ...game.turns
      .slice(extent.turns)
      .map((entry, index) => ({ entry, turn: extent.turns + index })),
    ...endings.map((entry) => ({ entry, turn: null })),
  ];
}

export function extend(extent: SyncPosition, { entry, turn }: NumberedEntry): SyncPosition {
  if (entry.type === 'commit')
    return { ...extent, commitments: withSide(extent.commitments, entry.side, true) };
  if (entry.type === 'end')
    return { ...extent, endings: withSide(extent.endings, entry.side, true) };
  return { ...extent, turns: Math.max(extent.turns, (turn ?? 0) + 1) };
}

/** The entry that the game already has in that place. */
export function entryAt(game: Game, { entry, turn }: NumberedEntry): Entry | null | undefined {
  if (entry.type === 'commit') return game.commitments[entry.side];
  return entry.type === 'end' ? game.endings[entry.side] : game.turns[turn ?? -1];
}
