// Connects `FriendPlay` to the page: the real network, the router, notices and the tab's closing.
import { nextActionOf, outcomeOf } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { watch, whileTrue } from '../../lib/watch.ts';
import { trackLatestTab } from '../../peer/latest-tab.ts';
import { serverAddress, SocketLink } from '../../peer/socket-link.ts';
import type { Navigation, Notice } from '../../ui/services.ts';
import type { ModeServices } from '../mode-services.ts';
import { FriendStore } from '../friend-store.ts';
import { FriendPlay } from './friend-play.ts';
import { protectLink } from './protect-link.ts';

const instances = new WeakMap<ModeServices, FriendPlay>();

/** The tab's one `FriendPlay`, which outlives screens. */
export function friendPlayOf(services: ModeServices): FriendPlay {
  const play = instances.get(services) ?? createForTab(services);
  instances.set(services, play);
  return play;
}

function createForTab(services: ModeServices): FriendPlay {
  const { navigation, notices } = services;
  const [lobby, rooms] = [serverAddress('lobby'), serverAddress('rooms')];
  const play = new FriendPlay(services, {
    connectToServer: lobby ? () => new SocketLink(lobby) : undefined,
    dial: rooms ? (id) => new SocketLink(rooms + id) : undefined,
    // Fetched when needed, because a guest in a room has no use for WebRTC.
    linkDirectly: async (through, inviter) =>
      (await import('../../peer/direct-link.ts')).linkDirectly(through, inviter),
    isLatestTab: trackLatestTab(),
  });
  const { sessions, hosted } = play;
  const friendStore = new FriendStore(services.settings);

  // The route changes before its screen opens, so a player on the way there stays listed.
  whileTrue(() => navigation.route.screen === 'friend', play.stayUntil.bind(play));
  whileTrue(() => sessions.running || hosted.open, protectLink.bind(undefined, notices));
  watch(
    () => sessions.session?.agreedGame,
    (id) => {
      // A player who is busy with something else gets a notice instead.
      const isFree = play.isOnScreen || ['home', 'room'].includes(navigation.route.screen);
      if (id && isFree) navigation.goWithBackToHome({ screen: 'game', id });
    },
  );
  watch(
    () => friendWaitingNotice(play, friendStore, navigation),
    notices.set.bind(notices, 'friend'),
  );
  watch(() => challengeNotice(play, friendStore, navigation), notices.set.bind(notices, 'lobby'));
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) return;
    // A friend who will be found again after a reload is not told.
    if (!play.survivesReload) sessions.session?.end('left');
    hosted.leave();
  });
  return play;
}

/** Tells a player who is on another screen that their friend is still connected. */
function friendWaitingNotice(
  { sessions }: FriendPlay,
  friendStore: FriendStore,
  navigation: Navigation,
): Notice | undefined {
  const { current, connected } = sessions.session ?? {};
  if (!current || !connected) return undefined;
  const { game, id, players } = current.match;
  const { route } = navigation;
  if (route.screen === 'game' && route.id === id) return undefined;
  const { side } = current.seat;
  const name = friendStore.namesIn(game.header.names, players)[otherSide(side)];
  const due = outcomeOf(game) ? 'over' : (nextActionOf(game, side) ?? 'nothing');
  return {
    message: { key: 'notice.friendWaiting', values: { name, due } },
    action: {
      label: 'notice.return',
      run: navigation.goWithBackToHome.bind(navigation, { screen: 'game', id }),
    },
  };
}

/** A notice of an incoming challenge, except on the friend screen, which shows it itself. */
function challengeNotice(
  { client }: FriendPlay,
  friendStore: FriendStore,
  navigation: Navigation,
): Notice | undefined {
  const { members, incoming } = client?.state ?? {};
  const challenger = incoming && members?.get(incoming.from);
  if (!challenger || navigation.route.screen === 'friend') return undefined;
  return {
    message: {
      key: 'notice.challenged',
      values: { name: friendStore.nicknameOfMember(challenger.id) ?? challenger.name },
    },
    action: {
      label: 'notice.answer',
      run: navigation.goWithBackToHome.bind(navigation, { screen: 'friend' }),
    },
  };
}
