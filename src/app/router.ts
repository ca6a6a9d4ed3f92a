import type { Navigation, Route } from '../ui/services.ts';

const PLAIN = ['computer', 'pass', 'friend', 'drill', 'hunt', 'history', 'settings'] as const;

/** Routes live in the fragment, so they need nothing from the server and work under any path. */
function parseRoute(hash: string): Route {
  const [, screen, id, step] = hash.split('/');
  if (screen === 'game' && id) return { screen, id, review: step === 'review' };
  if (screen === 'shared') return { screen, id: id ?? '' };
  if (screen === 'pair') return { screen: 'friend', code: hash };
  return { screen: PLAIN.find((name) => name === screen) ?? 'home' };
}

export function makeRoute(route: Route): string {
  if ('id' in route) return `#/${route.screen}/${route.id}${route.review ? '/review' : ''}`;
  return route.screen === 'home' ? '#/' : `#/${route.screen}`;
}

/** Each entry of the browser's history holds the name of the screen behind it. */
export class Router implements Navigation {
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    addEventListener('hashchange', changed);
  }

  get route(): Route {
    return parseRoute(location.hash);
  }

  go(route: Route): void {
    history.pushState(this.route.screen, '', makeRoute(route));
    this.#changed();
  }

  replace(route: Route): void {
    history.replaceState(history.state, '', makeRoute(route));
    this.#changed();
  }

  /** Brings up a screen from anywhere, with only the home screen behind it. */
  show(route: Route): void {
    if (this.route.screen === 'home') this.go(route);
    else this.replace(route);
  }

  back(): void {
    if (history.state) history.back();
    else this.home();
  }

  /** Goes back where that leads home, so that Back on the home screen leaves the app. */
  home(): void {
    if (history.state === 'home') history.back();
    else this.replace({ screen: 'home' });
  }
}
