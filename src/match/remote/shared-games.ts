// Finds out which games two devices share, and what has become of the others. Each side proves that it
// has a game's key before anything about the game is sent.
import { outcomeOf } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { friendIn, ownSide } from '../players.ts';
import { replaySave } from '../restore.ts';
import type { Save, Summary } from '../store.ts';
import { incompleteGames } from '../summary.ts';
import { GameProofs, type KeyFinder } from './game-proofs.ts';
import type { Handshake } from './handshake.ts';
import type { MessageStream } from './message-stream.ts';
import { MAX_CLAIMS, type Standing } from './messages.ts';
import type { Participant } from './participant.ts';

/**
 * - `over`: at least one copy has an outcome
 * - `fleet-lost`: a device no longer has the fleet that it committed to
 * - `deleted`: the friend says so
 * - `not-found`: the friend did not prove that they hold it, and gave no reason
 */
export type GameStatus = 'under-way' | 'over' | 'fleet-lost' | 'deleted' | 'not-found';

/** By id, in ascending order, the status of each game that either device asked about. */
export type GameStatuses = ReadonlyMap<string, GameStatus>;

export const isShared = (status: GameStatus | undefined): boolean =>
  status === 'under-way' || status === 'over';

const hasBegun = ({ placed, over }: Summary): boolean => over || placed.includes(true);

export async function compareGames(
  stream: MessageStream,
  participant: Participant,
  handshake: Handshake,
): Promise<GameStatuses> {
  const { store, memory } = participant;
  const { friend, ourWish } = handshake;
  const devices = memory.devicesOf([friend.device, ...friend.formerDevices]);
  const incomplete = (await incompleteGames(store)).filter(({ players }) =>
    devices.includes(friendIn(players)?.device ?? ''),
  );
  const saves = new Map<string, Save | undefined>();
  const keyOf: KeyFinder = async (game) => {
    if (!saves.has(game)) saves.set(game, (await store.load(game)).value);
    const { players } = saves.get(game) ?? {};
    const key = players && friendIn(players)?.key;
    return players && key ? { key, side: ownSide(players) } : undefined;
  };

  const proofs = new GameProofs(stream.version, handshake);
  const asked = gamesToClaim(stream.version, handshake, incomplete.filter(hasBegun));
  const { claims } = await stream.exchange({
    type: 'claims',
    claims: await proofs.prove(asked, keyOf),
  });
  const theirs = await proofs.verify(claims, keyOf);
  const confirmations = await stream.exchange({
    type: 'confirmations',
    claims: await proofs.prove(theirs, keyOf),
  });
  const held = [...new Set([...theirs, ...(await proofs.verify(confirmations.claims, keyOf))])];

  const standings = held.flatMap((game) => standingOf(saves.get(game)) ?? []);
  const missing = claims.flatMap(({ game }) => (saves.get(game) ? [] : game));
  const deleted = await proofs.prove(missing, (game) => memory.keyOfDeleted(game));
  const reply =
    stream.version === 1
      ? { standings, deleted: [] }
      : await stream.exchange({ type: 'standings', standings, deleted });

  const statuses = new Map<string, GameStatus>(asked.map((game) => [game, 'not-found']));
  for (const game of await proofs.verify(reply.deleted, keyOf)) statuses.set(game, 'deleted');
  for (const ours of standings) {
    const theirStanding = reply.standings.find(({ game }) => game === ours.game);
    const { players } = saves.get(ours.game) ?? {};
    if (players && theirStanding)
      statuses.set(ours.game, statusOf(ours, theirStanding, ownSide(players)));
  }

  // A game in which nobody has done anything holds nothing worth keeping, unless the player has it open.
  // While it only settles, a device does not know which game that is.
  for (const summary of ourWish.kind === 'settle' ? [] : incomplete) {
    const isOpen = ourWish.kind === 'game' && ourWish.id === summary.id;
    if (!hasBegun(summary) && !held.includes(summary.id) && !isOpen) await store.delete(summary.id);
  }
  return new Map([...statuses].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Version 1 opens whichever shared game has the lowest id, so it is asked only about games to play. */
function gamesToClaim(
  version: number,
  { ourWish }: Handshake,
  begun: readonly Summary[],
): readonly string[] {
  const wished = ourWish.kind === 'game' ? [ourWish.id] : [];
  const underWay = begun.flatMap(({ id, over }) => (over ? [] : id));
  const games =
    version === 1
      ? { game: wished, play: underWay, settle: [] }[ourWish.kind]
      : new Set([...wished, ...underWay, ...begun.map(({ id }) => id)]);
  return [...games].slice(0, MAX_CLAIMS);
}

function standingOf(save: Save | undefined): Standing | undefined {
  const game = save && replaySave(save).value;
  if (!game) return undefined;
  const [first, second] = game.commitments;
  return {
    game: game.header.id,
    over: outcomeOf(game) !== undefined,
    commitments: [first?.hash ?? null, second?.hash ?? null],
  };
}

function statusOf(ours: Standing, theirs: Standing, side: Side): GameStatus {
  const hasLostFleet = (owner: Standing, other: Standing, ownerSide: Side): boolean =>
    other.commitments[ownerSide] !== null &&
    other.commitments[ownerSide] !== owner.commitments[ownerSide];
  if (hasLostFleet(ours, theirs, side) || hasLostFleet(theirs, ours, otherSide(side)))
    return 'fleet-lost';
  return ours.over || theirs.over ? 'over' : 'under-way';
}
