import type { HubMessageOf } from './messages.ts';
import { tell, type Member } from './roster.ts';

export interface OpenChallenge {
  readonly serial: number;
  readonly from: Member;
  readonly to: Member;
  readonly terms: string;
}

type Why = HubMessageOf<'called-off'>['why'];

/** The challenges that await an answer. A member has one out at most, and sees the oldest that is in. */
export class Challenges {
  readonly #byChallenger = new Map<Member, OpenChallenge>();
  #serial = 0;

  from(member: Member): OpenChallenge | undefined {
    return this.#byChallenger.get(member);
  }

  to(member: Member): OpenChallenge[] {
    return [...this.#byChallenger.values()].filter(({ to }) => to === member);
  }

  issue(from: Member, to: Member, terms: string): void {
    const challenge = { serial: ++this.#serial, from, to, terms };
    this.#byChallenger.set(from, challenge);
    this.#update(challenge);
  }

  end(challenge: OpenChallenge): void {
    this.#byChallenger.delete(challenge.from);
    this.#update(challenge);
  }

  /** Ends a challenge, and tells the other party why. */
  callOff(challenge: OpenChallenge | undefined, by: Member, why: Why): void {
    if (!challenge) return;
    this.end(challenge);
    tell(by === challenge.from ? challenge.to : challenge.from, {
      type: 'called-off',
      name: by.name,
      why,
    });
  }

  callOffAll(by: Member, why: Why): void {
    for (const challenge of [this.from(by), ...this.to(by)]) this.callOff(challenge, by, why);
  }

  #update({ from, to }: OpenChallenge): void {
    for (const member of [from, to]) {
      const [first] = this.to(member);
      tell(member, {
        type: 'challenges',
        outgoing: this.from(member)?.to.id ?? null,
        incoming: first ? { serial: first.serial, from: first.from.id, terms: first.terms } : null,
      });
    }
  }
}
