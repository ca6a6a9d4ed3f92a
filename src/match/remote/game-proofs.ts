import { digest } from '../../fleet/digest.ts';
import { otherSide } from '../../game/record.ts';
import type { Handshake } from './handshake.ts';
import type { MessageOf } from './messages.ts';
import type { GameKey } from './participant.ts';

export type Claim = MessageOf<'claims'>['claims'][number];

/** Finds the key of a game, if this device has it. */
export type KeyFinder = (game: string) => Promise<GameKey | undefined> | GameKey | undefined;

/** Makes and checks proofs of having a game's key. They hold for one connection only. */
export class GameProofs {
  readonly #version: number;
  readonly #handshake: Handshake;

  constructor(version: number, handshake: Handshake) {
    this.#version = version;
    this.#handshake = handshake;
  }

  /** A claim for each of the games that has a key. */
  async prove(games: readonly string[], keyOf: KeyFinder): Promise<Claim[]> {
    const claims: Claim[] = [];
    for (const game of games) {
      const key = await keyOf(game);
      if (key) claims.push({ game, proof: this.#proof(game, key, 'ours') });
    }
    return claims;
  }

  /** The ids of the games whose proofs are right. */
  async verify(claims: readonly Claim[], keyOf: KeyFinder): Promise<string[]> {
    const games: string[] = [];
    for (const { game, proof } of claims) {
      const key = await keyOf(game);
      if (key && proof === this.#proof(game, key, 'theirs')) games.push(game);
    }
    return games;
  }

  /** Version 2 names the prover by its side and not its device, so a game can move to another device. */
  #proof(game: string, { key, side }: GameKey, whose: 'ours' | 'theirs'): string {
    const { ourDevice, friend, ourNonce, theirNonce } = this.#handshake;
    const prover =
      whose === 'ours'
        ? { device: ourDevice, side, nonce: theirNonce }
        : { device: friend.device, side: otherSide(side), nonce: ourNonce };
    const name = this.#version === 1 ? prover.device : prover.side;
    return digest('resume', key, game, name, prover.nonce);
  }
}
