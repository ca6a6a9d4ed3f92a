import { signal } from '@preact/signals-core';
import { makeRoute, parseRoute, type Route } from '../../ui/routes.ts';
import type { Navigation } from '../../ui/services.ts';

/** Keeps the route in the address. Each history entry's state is the name of the screen before it. */
export class Router implements Navigation {
  readonly #route = signal(parseRoute(location.hash));

  constructor() {
    addEventListener('hashchange', () => {
      this.#readAddress();
    });
  }

  get route(): Route {
    return this.#route.value;
  }

  go(route: Route): void {
    history.pushState(this.route.screen, '', makeRoute(route));
    this.#readAddress();
  }

  replace(route: Route): void {
    history.replaceState(history.state, '', makeRoute(route));
    this.#readAddress();
  }

  show(route: Route): void {
    if (this.route.screen === 'home') this.go(route);
    else this.replace(route);
  }

  back(): void {
    if (history.state) history.back();
    else this.home();
  }

  /** Goes back if that leads home, so that Back on the home screen leaves the app. */
  home(): void {
    if (history.state === 'home') history.back();
    else this.replace({ screen: 'home' });
  }

  #readAddress(): void {
    this.#route.value = parseRoute(location.hash);
  }
}
