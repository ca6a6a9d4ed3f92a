import { signal } from '@preact/signals-core';
import { digest } from '../../../fleet/digest.ts';
import { IntroductionRoom, type Introduction } from '../../../room/introduction.ts';
import { agreeRoom, publicKeyOf, type PairRoom } from '../../../room/keys.ts';
import type { Rules } from '../../../rules/rules.ts';
import { AS_GUEST, type Sessions } from '../sessions.ts';
import type { KeptRooms } from './kept-rooms.ts';

/** How long the server and the sender have to answer before the guest is told that they have not. */
const ANSWER_MS = 2500;

export type VisitState =
  | { readonly name: 'looking' | 'unreachable' | 'away' | 'busy' | 'joining' | 'taken' }
  | { readonly name: 'open'; readonly sender: string; readonly rules: Rules };

export interface Guest {
  readonly sessions: Sessions;
  readonly rooms: KeptRooms;
  readonly name: () => string;
}

/** A guest's side of an invitation by link, until the session has begun or the guest leaves. */
export class InvitationVisit {
  readonly #guest: Guest;
  readonly #until: AbortSignal;
  readonly #ownKey: string;
  readonly #room: PairRoom;
  readonly #introduction: IntroductionRoom;
  /** What the sender has said since anyone last came or went. */
  readonly #heard = signal<Exclude<Introduction, { type: 'accept' }>>();
  readonly #isOverdue = signal(false);
  readonly #accepted = signal(false);

  private constructor(
    guest: Guest,
    senderKey: string,
    ownKey: string,
    room: PairRoom,
    until: AbortSignal,
  ) {
    this.#guest = guest;
    this.#until = until;
    this.#ownKey = ownKey;
    this.#room = room;
    this.#introduction = new IntroductionRoom(guest.rooms.dial, senderKey, {
      onPresence: this.#expectAnswer.bind(this),
      onMessage: this.#handleMessage.bind(this),
      hasCompany: () => this.#heard.value !== undefined,
    });
    until.addEventListener(
      'abort',
      this.#introduction.socket.close.bind(this.#introduction.socket),
    );
    this.#expectAnswer();
    // A guest who opens the link again may find the sender in their game.
    if (guest.rooms.isKept(room)) this.#enter();
  }

  /** The guest's key follows from the invitation, so the sender knows them again after a reload. */
  static async begin(
    guest: Guest,
    senderKey: string,
    until: AbortSignal,
  ): Promise<InvitationVisit | undefined> {
    const privateKey = digest('guest-key', await guest.rooms.privateKey(), senderKey);
    const room = agreeRoom(privateKey, senderKey);
    if (!room || until.aborted) return undefined;
    return new InvitationVisit(guest, senderKey, publicKeyOf(privateKey), room, until);
  }

  /** Reactive. */
  get state(): VisitState {
    const heard = this.#heard.value;
    if (heard?.type === 'taken')
      return { name: heard.guest === this.#ownKey ? 'joining' : 'taken' };
    if (heard?.type === 'busy') return { name: 'busy' };
    if (heard && this.#accepted.value) return { name: 'joining' };
    if (heard) return { name: 'open', sender: heard.name, rules: heard.rules };
    if (!this.#isOverdue.value) return { name: 'looking' };
    return { name: this.#introduction.socket.reachable ? 'away' : 'unreachable' };
  }

  accept(): void {
    this.#accepted.value = true;
    this.#introduction.send({ type: 'accept', guest: this.#ownKey });
  }

  /** What was last heard stays until the answer is overdue, so that another guest's arrival shows nothing. */
  #expectAnswer(): void {
    const before = this.#heard.value;
    setTimeout(() => {
      if (this.#heard.value !== before) return;
      this.#isOverdue.value = true;
      if (before?.type !== 'taken') this.#heard.value = undefined;
    }, ANSWER_MS);
  }

  #handleMessage(message: Introduction): void {
    if (message.type === 'accept') return;
    this.#heard.value = message;
    const isOurs = message.type === 'taken' && message.guest === this.#ownKey;
    if (isOurs) this.#enter();
    if (isOurs || (message.type === 'open' && this.#accepted.value)) this.accept();
  }

  #enter(): void {
    const { sessions, rooms, name } = this.#guest;
    if (!rooms.isIn(this.#room))
      sessions.meetIn(rooms.enter(this.#room), name, AS_GUEST, this.#until);
  }
}
