import { signal } from '@preact/signals-core';
import { canonicalJson } from '../../../game/canonical-json.ts';
import { watch, whileSet, whileTrue } from '../../../lib/watch.ts';
import { randomHex } from '../../../match/secure-random.ts';
import { IntroductionRoom, type Introduction } from '../../../room/introduction.ts';
import { agreeRoom, publicKeyOf } from '../../../room/keys.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Settings } from '../../../ui/services.ts';
import { OWN_NAME } from '../../../ui/settings.ts';
import { INVITATIONS, TOKEN_BYTES, type Invitation } from '../../friend-settings.ts';
import { AS_GUEST, type Sessions } from '../sessions.ts';
import type { KeptRooms } from './kept-rooms.ts';

const DAY_MS = 86_400_000;
/** How long an invitation is answered for: until a guest takes it, and then to tell later guests so. */
const OPEN_MS = 7 * DAY_MS;
const TAKEN_MS = DAY_MS;
const MAX_KEPT = 3;
/** How long the sender waits in the new room for a guest who has accepted. */
const ARRIVAL_MS = 30_000;

/** Both functions are reactive. */
export interface Availability {
  /** Only the tab that the player used last answers, so that one guest is not met by two. */
  readonly isLatestTab: () => boolean;
  /** Whether the player is in a game with another friend, or waiting in one. */
  readonly isBusy: () => boolean;
}

/**
 * The invitations by link that this device has sent. They are stored, and answered on every screen.
 * At most one is open. All getters are reactive.
 */
export class Invitations {
  readonly #settings: Settings;
  readonly #sessions: Sessions;
  readonly #rooms: KeptRooms;
  readonly #isBusy: () => boolean;
  readonly #answering = signal<ReadonlyMap<string, IntroductionRoom>>(new Map());
  #waitForGuest = new AbortController();

  constructor(
    settings: Settings,
    sessions: Sessions,
    rooms: KeptRooms,
    { isLatestTab, isBusy }: Availability,
  ) {
    this.#isBusy = isBusy;
    this.#settings = settings;
    this.#sessions = sessions;
    this.#rooms = rooms;
    // Another tab may have changed them meanwhile, and some may have expired.
    whileTrue(isLatestTab, () => void this.#change((all) => all));
    whileTrue(isBusy, () => {
      this.#waitForGuest.abort();
    });
    whileSet(
      () => isLatestTab() && canonicalJson(this.#all.map(({ privateKey }) => privateKey)),
      (_, until) => {
        const keys = this.#all.map(({ privateKey }) => privateKey);
        this.#answering.value = new Map(keys.map((key) => [key, this.#answer(key, until)]));
      },
    );
  }

  /** The invitation that no guest has taken. */
  get open(): Invitation | undefined {
    return this.#all.find(({ guest }) => !guest);
  }

  /** Whether this tab answers the open invitation, and whether the server does. */
  get status(): 'waiting' | 'unreachable' | 'other-tab' {
    const room = this.#answering.value.get(this.open?.privateKey ?? '');
    if (!room) return 'other-tab';
    return room.socket.reachable ? 'waiting' : 'unreachable';
  }

  /** The invitation of this device that has this public key, if any. */
  find(senderKey: string): Invitation | undefined {
    return this.#all.find(({ privateKey }) => publicKeyOf(privateKey) === senderKey);
  }

  /** An invitation that is still open keeps its link, which may have been sent, and takes the new rules. */
  async invite(rules: Rules): Promise<Invitation> {
    const privateKey = this.open?.privateKey ?? randomHex(TOKEN_BYTES);
    const open = { privateKey, rules, expiresAt: Date.now() + OPEN_MS };
    await this.#change((all) => [...all.filter(({ guest }) => guest), open]);
    return open;
  }

  async withdraw(): Promise<void> {
    await this.#change((all) => all.filter(({ guest }) => guest));
  }

  /** Waits for the guest who has taken an invitation, until `until` aborts or another wait begins. */
  meetGuest({ privateKey, guest, rules }: Invitation, until: AbortSignal): void {
    const room = guest && agreeRoom(privateKey, guest);
    const name = this.#settings.get(OWN_NAME);
    if (!room || !name || this.#rooms.isIn(room)) return;
    this.#waitForGuest.abort();
    const wait = (this.#waitForGuest = new AbortController());
    until.addEventListener('abort', wait.abort.bind(wait));
    const purpose = { ...AS_GUEST, role: 'inviter', rules } as const;
    this.#sessions.meetIn(this.#rooms.enter(room), () => name, purpose, wait.signal);
  }

  get #all(): readonly Invitation[] {
    return this.#settings.get(INVITATIONS) ?? [];
  }

  #answer(key: string, until: AbortSignal): IntroductionRoom {
    let hasCompany = false;
    const announce = (): void => {
      if (hasCompany) room.send(this.#stateOf(key));
    };
    const room: IntroductionRoom = new IntroductionRoom(this.#rooms.dial, publicKeyOf(key), {
      onPresence: (others) => {
        hasCompany = others > 0;
        announce();
      },
      onMessage: (message) => {
        if (message.type === 'accept') void this.#take(key, message.guest);
      },
      hasCompany: () => hasCompany,
    });
    watch(() => canonicalJson(this.#stateOf(key)), announce, until);
    until.addEventListener('abort', room.socket.close.bind(room.socket));
    return room;
  }

  #stateOf(key: string): Introduction {
    const { guest, rules } = this.#all.find(({ privateKey }) => privateKey === key) ?? {};
    const name = this.#settings.get(OWN_NAME);
    if (guest) return { type: 'taken', guest };
    const isFree = rules && name && !this.#isBusy();
    return isFree ? { type: 'open', name, rules } : { type: 'busy' };
  }

  /** The first guest gets the invitation. The same guest may accept again, after a reload on either side. */
  async #take(key: string, guest: string): Promise<void> {
    if (!agreeRoom(key, guest) || this.#isBusy()) return;
    const expiresAt = Date.now() + TAKEN_MS;
    const all = await this.#change((before) =>
      before.map((each) =>
        each.privateKey !== key || each.guest ? each : { ...each, guest, expiresAt },
      ),
    );
    const taken = all.find((each) => each.privateKey === key && each.guest === guest);
    const wait = new AbortController();
    setTimeout(wait.abort.bind(wait), ARRIVAL_MS);
    if (taken) this.meetGuest(taken, wait.signal);
  }

  #change(change: (all: Invitation[]) => Invitation[]): Promise<Invitation[]> {
    return this.#settings.update(INVITATIONS, (stored = []) =>
      change(stored.filter(({ expiresAt }) => expiresAt > Date.now())).slice(-MAX_KEPT),
    );
  }
}
