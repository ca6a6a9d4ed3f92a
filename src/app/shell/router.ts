import { signal } from '@preact/signals-core';
import { formatRoute, parseRoute, type Route } from '../../ui/routes.ts';
import type { Navigation } from '../../ui/services.ts';

/** Keeps the route in the URL's hash. Each history entry's state is the previous screen's name. */
export class Router implements Navigation {
  readonly #route = signal(parseRoute(location.hash));

  constructor() {
    addEventListener('hashchange', () => {
      this.#updateRouteFromUrl();
    });
  }

  get route(): Route {
    return this.#route.value;
  }

  go(route: Route): void {
    history.pushState(this.route.screen, '', formatRoute(route));
    this.#updateRouteFromUrl();
  }

  replace(route: Route): void {
    history.replaceState(history.state, '', formatRoute(route));
    this.#updateRouteFromUrl();
  }

  /** Goes to a screen from which Back leads home: it adds a history entry only when leaving home. */
  goWithBackToHome(route: Route): void {
    if (this.route.screen === 'home') this.go(route);
    else this.replace(route);
  }

  back(): void {
    if (history.state) history.back();
    else this.home();
  }

  /**
   * If the previous history entry is the home screen, returns to it instead of adding a second one,
   * so that the browser's Back button then leaves the app.
   */
  home(): void {
    if (history.state === 'home') history.back();
    else this.replace({ screen: 'home' });
  }

  #updateRouteFromUrl(): void {
    this.#route.value = parseRoute(location.hash);
  }
}
