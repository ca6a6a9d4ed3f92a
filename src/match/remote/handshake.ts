import { digest } from '../../fleet/digest.ts';
import { randomHex } from '../secure-random.ts';
import { friendIn } from '../players.ts';
import type { GameStore } from '../store.ts';
import { StreamEnded, type MessageStream } from './message-stream.ts';
import { agreeVersion, MAX_CLAIMS, VERSIONS, type MessageOf } from './messages.ts';

export interface Identity {
  /** Random, and the same for all of one install's games. */
  readonly device: string;
  /** Random too, but never copied to another browser by a backup. */
  readonly browser: string;
  readonly name: string;
}

export interface Handshake {
  readonly friend: Identity;
  readonly ourNonce: string;
  readonly theirNonce: string;
}

type Claims = MessageOf<'claims'>['claims'];

export async function exchangeHellos(stream: MessageStream, self: Identity): Promise<Handshake> {
  const { versions } = await stream.exchange({ type: 'versions', versions: VERSIONS });
  const version = agreeVersion(VERSIONS, versions);
  if (!version.ok) throw new StreamEnded(version.error);

  const ourNonce = randomHex(16);
  const { device, browser, name, nonce } = await stream.exchange({
    type: 'hello',
    ...self,
    nonce: ourNonce,
  });
  // Two tabs of one browser share their storage, so each would hold both fleets.
  if (browser === self.browser) throw new StreamEnded('same-device');
  return { friend: { device, browser, name }, ourNonce, theirNonce: nonce };
}

/**
 * The ids of the games that both devices hold and at least one wants to resume, in the same order
 * on both. Each side proves that it has a game's key before any of the record is sent.
 */
export async function findSharedGames(
  stream: MessageStream,
  store: GameStore,
  self: Identity,
  { friend, ourNonce, theirNonce }: Handshake,
  wanted: readonly string[],
): Promise<string[]> {
  const proofOf = async (
    game: string,
    prover: Identity,
    nonce: string,
  ): Promise<string | undefined> => {
    const save = await store.load(game);
    const player = save.ok ? friendIn(save.value.players) : undefined;
    return player?.device === friend.device
      ? digest('resume', player.key, game, prover.device, nonce)
      : undefined;
  };
  const prove = async (games: readonly string[]): Promise<Claims> => {
    const claims: Claims = [];
    for (const game of games) {
      const proof = await proofOf(game, self, theirNonce);
      if (proof) claims.push({ game, proof });
    }
    return claims;
  };
  const verify = async ({ claims }: { claims: Claims }): Promise<string[]> => {
    const games: string[] = [];
    for (const { game, proof } of claims)
      if (proof === (await proofOf(game, friend, ourNonce))) games.push(game);
    return games;
  };

  const claims = await prove(wanted.slice(0, MAX_CLAIMS));
  const theirs = await verify(await stream.exchange({ type: 'claims', claims }));
  const confirmations = { type: 'confirmations', claims: await prove(theirs) } as const;
  const ours = await verify(await stream.exchange(confirmations));
  return [...new Set([...ours, ...theirs])].sort();
}
