// The list of friends. It is worked out from the games, so it cannot disagree with the history.
import { otherSide } from '../../game/record.ts';
import { friendIn, ownSide, type Score } from '../../match/players.ts';
import type { Summary } from '../../match/store.ts';
import type { GameFacts } from '../../review/facts.ts';
import { isWithFriend } from '../modes.ts';
import type { ModeServices } from '../mode-services.ts';
import { FriendStore } from '../friend-store.ts';

export interface KnownFriend {
  /** The id of the device that stands for them. */
  readonly id: string;
  readonly name: string;
  /** Their ids on lists of players. */
  readonly listIds: readonly string[];
  readonly score: Score;
  /** Whether every game with them was a challenge by link. */
  readonly onlyByLink: boolean;
  /** The live games that can go on, the one played last first. */
  readonly unfinished: readonly Summary[];
  /** The ids of all the games with them. */
  readonly games: readonly string[];
}

type Services = Pick<ModeServices, 'store' | 'history' | 'settings'>;

export const scoreOf = (games: readonly Pick<GameFacts, 'result'>[]): Score => ({
  won: games.filter(({ result }) => result === 'won').length,
  lost: games.filter(({ result }) => result === 'lost').length,
});

export const opponentNameIn = ({ names, players }: Summary): string =>
  names[otherSide(ownSide(players))];

/** Friends with an unfinished game come first, and then those who were played last. */
export async function listFriends({ store, history, settings }: Services): Promise<KnownFriend[]> {
  const [{ games: facts }, summaries] = await Promise.all([
    history.load(),
    store.summaries('unfinished'),
  ]);
  const friendStore = new FriendStore(settings);
  const { entries } = friendStore;
  const finished = facts.filter(({ mode }) => isWithFriend(mode)).toReversed();
  const underWay = summaries.flatMap((game) => {
    const { device, byLink } = friendIn(game.players) ?? {};
    const canGoOn =
      !game.over && game.placed.includes(true) && !friendStore.isDeletedByFriend(game.id);
    return device && !byLink && canGoOn
      ? { game, friend: friendStore.entryOf(device, entries).devices[0] }
      : [];
  });

  const ids = [...underWay.map(({ friend }) => friend), ...finished.map((game) => game.opponentId)];
  return [...new Set(ids)].flatMap((id) => {
    const {
      nickname,
      listIds = [],
      forgottenGames: forgotten = [],
    } = friendStore.entryOf(id, entries);
    const played = finished.filter(({ opponentId }) => opponentId === id);
    const unfinished = underWay.flatMap(({ game, friend }) => (friend === id ? game : []));
    const name = nickname ?? (unfinished[0] ? opponentNameIn(unfinished[0]) : played[0]?.opponent);
    const games = [...unfinished, ...played].map((game) => game.id);
    const onlyByLink = !unfinished.length && played.every(({ mode }) => mode === 'challenge');
    const isListed = games.some((game) => !forgotten.includes(game));
    return name && isListed
      ? { id, name, listIds, score: scoreOf(played), onlyByLink, unfinished, games }
      : [];
  });
}
