import { SignalWatcher } from '@lit-labs/preact-signals';
import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { LitElement, type ReactiveControllerHost } from 'lit';
import { navigationContext, settingsContext, type Navigation, type Settings } from '../services.ts';
import { ignoreNearbyTaps } from './tap-guard.ts';

/** The base of every element. It renders again when a signal that it read while rendering changes. */
export class AppElement extends SignalWatcher(LitElement) {
  /** While this is set, every element waits for it before it renders. */
  protected static renderPause: Promise<unknown> | undefined;

  @consume({ context: settingsContext })
  protected settings!: Settings;

  @consume({ context: navigationContext })
  protected navigation!: Navigation;

  #disconnection = new AbortController();

  /** Aborts when the element is removed from the page. */
  protected get disconnectSignal(): AbortSignal {
    return this.#disconnection.signal;
  }

  override connectedCallback(): void {
    this.#disconnection = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#disconnection.abort();
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (AppElement.renderPause) await AppElement.renderPause;
    this.performUpdate();
  }

  /** Rendering after removal would subscribe to signals, which would keep the element in memory. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** For a new screen: scrolls to its top, and focuses its heading so that a screen reader reads it. */
  protected focusPageHeading(): void {
    ignoreNearbyTaps();
    scrollTo(0, 0);
    this.focusOn('h1');
  }

  protected focusOn(selector: string): void {
    // Lit renders in microtasks, and an element cannot take focus until its ancestors are rendered.
    setTimeout(() => {
      this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    });
  }
}

/**
 * A Lit task that runs `load` whenever `args` change. A plain task swallows errors, so this one
 * rethrows them as unhandled rejections.
 */
export const loadingTask = <const Args extends readonly unknown[], Value>(
  host: ReactiveControllerHost,
  args: () => Args,
  load: (args: Args) => Promise<Value>,
): Task<Args, Value> =>
  new Task(host, { args, task: load, onError: (error) => void Promise.reject(error as Error) });
