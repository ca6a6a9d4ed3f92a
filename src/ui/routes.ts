import { START_SCREENS } from '../modes/modes.ts';

/** The screens whose address is only their name, such as `#/history`. */
const PLAIN_SCREENS = [...START_SCREENS, 'history', 'settings'] as const;

/** What each screen is told by its address. */
type RouteParameters = Record<'home' | (typeof PLAIN_SCREENS)[number], unknown> & {
  /** `code` is from a pairing link that opened the app. `game` is the id of a game to reconnect. */
  friend: { readonly code?: string; readonly game?: string };
  /** Pass and play. `rematch` is set for another game between the same players, who take turns to fire first. */
  pass: { readonly rematch?: boolean };
  game: { readonly id: string; readonly review?: boolean };
  shared: { readonly code: string };
};

export type ScreenName = keyof RouteParameters;

export type Route<Name extends ScreenName = ScreenName> = {
  [Each in Name]: { readonly screen: Each } & RouteParameters[Each];
}[Name];

/** Routes are URL fragments, so they need nothing from the server and work under any path. */
export function parseRoute(hash: string): Route {
  const [, screen, argument, suffix] = hash.split('/');
  if (screen === 'game' && argument) return { screen, id: argument, review: suffix === 'review' };
  if (screen === 'pass' && argument === 'rematch') return { screen, rematch: true };
  if (screen === 'shared') return { screen, code: argument ?? '' };
  if (screen === 'friend' && argument) return { screen, game: argument };
  if (screen === 'pair') return { screen: 'friend', code: hash };
  return { screen: PLAIN_SCREENS.find((name) => name === screen) ?? 'home' };
}

export function makeRoute(route: Route): string {
  if (route.screen === 'game') return `#/game/${route.id}${route.review ? '/review' : ''}`;
  if (route.screen === 'pass' && route.rematch) return '#/pass/rematch';
  if (route.screen === 'friend' && route.game) return `#/friend/${route.game}`;
  if (route.screen === 'shared') return `#/shared/${route.code}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

/** The address of this copy of the game, to which a route can be added. */
export const appAddress = (): string => location.origin + location.pathname;
