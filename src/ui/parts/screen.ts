import { consume } from '@lit/context';
import { LitElement } from 'lit';
import { servicesContext, type Services } from '../services.ts';

/** An element that uses the app's services, and whose listeners end when it leaves the page. */
export class Screen extends LitElement {
  @consume({ context: servicesContext })
  protected services!: Services;

  #leaving = new AbortController();

  protected get left(): AbortSignal {
    return this.#leaving.signal;
  }

  override connectedCallback(): void {
    this.#leaving = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  /** A screen opens at its top, and its heading is read out. */
  protected arrive(): void {
    scrollTo(0, 0);
    this.focusOn('h1');
  }

  /** Gives focus a place when the element that held it has gone. */
  protected focusOn(selector: string): void {
    // The elements around it draw in microtasks, and until they have, it cannot take focus.
    setTimeout(() => {
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    });
  }
}
