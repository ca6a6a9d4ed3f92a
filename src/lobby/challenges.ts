import type { HubMessageOf } from './messages.ts';
import { sendTo, type Member } from './roster.ts';

export interface OpenChallenge {
  readonly serial: number;
  readonly from: Member;
  readonly to: Member;
  readonly terms: string;
}

type CallOffReason = HubMessageOf<'called-off'>['why'];

/**
 * The challenges that await an answer. A member can have sent at most one, and is shown only the
 * oldest of those that it has received.
 */
export class Challenges {
  readonly #byChallenger = new Map<Member, OpenChallenge>();
  #lastSerial = 0;

  from(member: Member): OpenChallenge | undefined {
    return this.#byChallenger.get(member);
  }

  to(member: Member): OpenChallenge[] {
    return [...this.#byChallenger.values()].filter(({ to }) => to === member);
  }

  issue(from: Member, to: Member, terms: string): void {
    const challenge = { serial: ++this.#lastSerial, from, to, terms };
    this.#byChallenger.set(from, challenge);
    this.#notifyBoth(challenge);
  }

  end(challenge: OpenChallenge): void {
    this.#byChallenger.delete(challenge.from);
    this.#notifyBoth(challenge);
  }

  /** Ends a challenge, and sends the reason to the other member. */
  callOff(challenge: OpenChallenge | undefined, by: Member, why: CallOffReason): void {
    if (!challenge) return;
    this.end(challenge);
    sendTo(by === challenge.from ? challenge.to : challenge.from, {
      type: 'called-off',
      name: by.name,
      why,
    });
  }

  callOffAll(by: Member, why: CallOffReason): void {
    for (const challenge of [this.from(by), ...this.to(by)]) this.callOff(challenge, by, why);
  }

  #notifyBoth({ from, to }: OpenChallenge): void {
    for (const member of [from, to]) {
      const [first] = this.to(member);
      sendTo(member, {
        type: 'challenges',
        outgoing: this.from(member)?.to.id ?? null,
        incoming: first ? { serial: first.serial, from: first.from.id, terms: first.terms } : null,
      });
    }
  }
}
