import { batch, signal } from '@preact/signals-core';
import type { Link } from '../../match/link.ts';
import { MAX_FORMER_DEVICES } from '../../match/remote/messages.ts';
import type { OpenMatch } from '../../match/remote/open-games.ts';
import type { Participant, Purpose } from '../../match/remote/participant.ts';
import { Session } from '../../match/remote/session.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import type { ModeServices } from '../mode-services.ts';
import { FriendBook } from './friend-book.ts';
import { ownListIds } from './lists/list-identity.ts';
import { BROWSER_ID, DEVICE_ID, FORMER_DEVICES, ID_BYTES, persistentId } from './settings.ts';
import { isSupported } from './supported-rules.ts';

export type FriendServices = Pick<ModeServices, 'store' | 'settings' | 'computer'>;

export interface RunningSession {
  readonly session: Session;
  readonly ended: Promise<void>;
}

/** The purpose of a player who has accepted a challenge or an invitation. */
export const AS_GUEST: Purpose = { role: 'guest', wish: { kind: 'play' }, rules: CLASSIC };

/** Keeps the one session in which a tab may play. It does not know what kind of link that has. */
export class Sessions {
  readonly #services: FriendServices;
  readonly #session = signal<Session>();

  constructor(services: FriendServices) {
    this.#services = services;
  }

  /** It stays after it has ended, so that its game can say why. Reactive. */
  get session(): Session | undefined {
    return this.#session.value;
  }

  /** Whether there is a session that has not ended. Reactive. */
  get running(): boolean {
    return this.session !== undefined && !this.session.closeReason;
  }

  /** The session, if its current game is this one. */
  sessionOf(id: string): Session | undefined {
    return this.session?.current?.match.id === id ? this.session : undefined;
  }

  /** Starts a session in place of any other. With `resumed` it goes on with a match that is open. */
  async begin(
    link: Link,
    name: string,
    purpose: Purpose,
    resumed?: OpenMatch,
  ): Promise<RunningSession> {
    const participant = await this.#participant(name);
    this.disconnect();
    const session = (this.#session.value = new Session(link, participant, purpose, resumed));
    return { session, ended: session.run().finally(session.end.bind(session, 'lost')) };
  }

  /** Exchanges what is owed on old games, and then closes the link. The player sees nothing of it. */
  async settle(link: Link, name: string): Promise<void> {
    const purpose: Purpose = { ...AS_GUEST, wish: { kind: 'settle' } };
    const session = new Session(link, await this.#participant(name), purpose);
    await session.run().finally(session.close.bind(session));
    // One of these games may be on the screen.
    this.#services.store.announceOutsideChanges([...session.statuses.keys()]);
  }

  disconnect(): void {
    batch(() => {
      this.session?.close();
      this.#session.value = undefined;
    });
  }

  async #participant(name: string): Promise<Participant> {
    const { settings, store, computer } = this.#services;
    const device = await persistentId(settings, DEVICE_ID, ID_BYTES);
    const browser = await persistentId(settings, BROWSER_ID, ID_BYTES);
    const formerDevices = (settings.get(FORMER_DEVICES) ?? []).slice(-MAX_FORMER_DEVICES);
    return {
      self: { device, formerDevices, browser, name, listIds: await ownListIds(settings) },
      store,
      memory: new FriendBook(settings),
      canPlay: (rules) => isSupported(computer, rules),
    };
  }
}
