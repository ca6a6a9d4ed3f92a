// The app's routes (a screen and its parameters), and their conversion to and from URL fragments.
import { mendLink } from '../lib/mend-link.ts';
import { START_SCREENS } from '../modes/modes.ts';

/** The screens whose address is only their name, such as `#/history`. */
const PLAIN_SCREENS = [...START_SCREENS, 'history', 'settings'] as const;

/** A challenge is a game that two people play by sending each other these links, in this order. */
const CHALLENGE_LINKS = ['challenge', 'reply', 'result'] as const;

export type ChallengeLinkKind = (typeof CHALLENGE_LINKS)[number];

export interface ChallengeLink {
  readonly kind: ChallengeLinkKind;
  readonly code: string;
}

/** The parameters in each screen's URL fragment. */
type RouteParameters = Record<'home' | (typeof PLAIN_SCREENS)[number], unknown> & {
  /**
   * Play with a friend. `code` is the whole `#/pair/…` fragment of a link that connects two
   * devices. `game` is the id of a game to reconnect.
   */
  friend: { readonly code?: string; readonly game?: string };
  /**
   * Pass and play, in which two people share one device. `rematch` is set for another game between
   * the same players. They alternate in firing first.
   */
  pass: { readonly rematch?: boolean };
  /** `mission` is the number of the mission whose briefing is shown first. */
  campaign: { readonly mission?: number };
  game: { readonly id: string; readonly review?: boolean };
  /** The review of a game shared by link. `code` encodes the game. */
  shared: { readonly code: string };
  /** An invitation link that connects two friends through a server. */
  room: { readonly code: string };
  /** Opens a challenge's link. With no `link`, it is the screen that creates a challenge. */
  challenge: { readonly link?: ChallengeLink };
};

export type ScreenName = keyof RouteParameters;

export type Route<Name extends ScreenName = ScreenName> = {
  [Each in Name]: { readonly screen: Each } & RouteParameters[Each];
}[Name];

/**
 * The route of the last pairing, room, shared-game or challenge link in a text,
 * such as a pasted chat message. The part of the link before its `#` is ignored. `mendLink` first
 * removes the escapes and line breaks that apps add.
 */
export function parseLinkRoute(text: string): Route | undefined {
  const links = mendLink(text).matchAll(/#\/(pair|shared|room|challenge|reply|result)\/([\w-]*)/gi);
  const [link = '', nameAsWritten = '', code = ''] = [...links].at(-1) ?? [];
  const name = nameAsWritten.toLowerCase();
  if (name === 'pair') return { screen: 'friend', code: link };
  if (name === 'shared' || name === 'room') return { screen: name, code };
  const kind = CHALLENGE_LINKS.find((each) => each === name);
  return kind && { screen: 'challenge', link: { kind, code } };
}

/** Routes are URL fragments, so they need nothing from the server and work under any path. */
export function parseRoute(hash: string): Route {
  const link = parseLinkRoute(hash);
  if (link) return link;
  const [, screen, argument, suffix] = hash.split('/');
  if (screen === 'game' && argument) return { screen, id: argument, review: suffix === 'review' };
  if (screen === 'pass' && argument === 'rematch') return { screen, rematch: true };
  if (screen === 'shared' || screen === 'room') return { screen, code: '' };
  if (screen === 'challenge') return { screen };
  if (screen === 'friend' && argument) return { screen, game: argument };
  if (screen === 'campaign' && argument) return { screen, mission: Number(argument) };
  if (screen === 'pair') return { screen: 'friend', code: hash };
  return { screen: PLAIN_SCREENS.find((name) => name === screen) ?? 'home' };
}

export function formatRoute(route: Route): string {
  if (route.screen === 'game') return `#/game/${route.id}${route.review ? '/review' : ''}`;
  if (route.screen === 'pass' && route.rematch) return '#/pass/rematch';
  if (route.screen === 'campaign' && route.mission) return `#/campaign/${route.mission}`;
  if (route.screen === 'friend' && route.code) return route.code;
  if (route.screen === 'friend' && route.game) return `#/friend/${route.game}`;
  if (route.screen === 'shared' || route.screen === 'room')
    return `#/${route.screen}/${route.code}`;
  if (route.screen === 'challenge' && route.link) return `#/${route.link.kind}/${route.link.code}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

/** The app's URL without a query or fragment. */
export const appAddress = (): string => location.origin + location.pathname;

export const linkTo = (route: Route): string => appAddress() + formatRoute(route);
