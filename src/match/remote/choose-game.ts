import type { Handshake } from './handshake.ts';
import type { Wish } from './messages.ts';
import { isShared, type GameStatuses } from './shared-games.ts';

export type Choice =
  { readonly kind: 'resume'; readonly id: string } | { readonly kind: 'new' | 'none' };

const wishedGames = (...wishes: Wish[]): string[] =>
  wishes.flatMap((wish) => (wish.kind === 'game' ? wish.id : []));

/** Which game to play on a connection. Both devices come to the same choice, unless one only settles. */
export function chooseGame(
  version: number,
  { ourWish, theirWish, weOffer }: Handshake,
  statuses: GameStatuses,
): Choice {
  const shared = (games: Iterable<string>): string[] =>
    [...games].filter((game) => isShared(statuses.get(game)));
  const underWay = (games: Iterable<string>): string[] =>
    [...games].filter((game) => statuses.get(game) === 'under-way');
  const resumeFirst = ([id]: string[], otherwise: 'new' | 'none'): Choice =>
    id ? { kind: 'resume', id } : { kind: otherwise };

  if (ourWish.kind === 'settle') return { kind: 'none' };
  if (theirWish.kind === 'settle') return resumeFirst(shared(wishedGames(ourWish)), 'none');
  if (version === 1) return resumeFirst(shared(statuses.keys()), 'new');

  const wished = weOffer ? wishedGames(ourWish, theirWish) : wishedGames(theirWish, ourWish);
  // A game that is over is shown again only if neither player has asked for a new one.
  const results = wished.length === 2 ? shared(wished) : [];
  return resumeFirst([...underWay(wished), ...results, ...underWay(statuses.keys())], 'new');
}
