import { friendIn } from '../../../match/players.ts';
import { allSummaries } from '../../../match/summary.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { rulesTitle } from '../../../ui/text/labels.ts';
import { t } from '../../../ui/text/messages.ts';
import type { ModeServices } from '../../mode-services.ts';
import { FriendStore } from '../../friend-store.ts';
import { opponentNameIn } from '../friends.ts';
import type { ChosenFriend } from './pairing-controller.ts';

/** Whom to meet again for a stored game. If that game cannot go on, the meeting is for a new one. */
export async function chosenFriendFor(
  { store, settings }: ModeServices,
  id: string,
): Promise<ChosenFriend | undefined> {
  const games = await allSummaries(store);
  const game = games.find((summary) => summary.id === id);
  const friend = game && friendIn(game.players);
  if (!friend) return undefined;
  const friendStore = new FriendStore(settings);
  return {
    name: friendStore.entryOf(friend.device).nickname ?? opponentNameIn(game),
    device: friend.device,
    game: game.over || friendStore.isDeletedByFriend(id) ? undefined : game,
  };
}

/** Names the game that a meeting is for. `rules` are those of a new game. */
export const describeChosenFriend = ({ game }: ChosenFriend, rules: Rules): string =>
  game
    ? t('friend.chosenFriend.resume', {
        rules: rulesTitle(game.rules, game.board),
        round: game.round,
      })
    : t('friend.chosenFriend.new', { rules: rulesTitle(ruleSetOf(rules), rules.board) });
