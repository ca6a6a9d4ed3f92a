import { Challenges, type OpenChallenge } from './challenges.ts';
import { LIMITS } from './limits.ts';
import type { MemberMessage } from './messages.ts';
import { Roster, tell, type Member } from './roster.ts';

/**
 * A list of players, their challenges, and a relay between each pair that is playing. Two members are
 * a pair when each names the other as partner, so a hub that starts afresh picks up where the last left off.
 */
export class Hub {
  readonly #roster = new Roster();
  readonly #challenges = new Challenges();
  #channels = 0;

  get size(): number {
    return this.#roster.size;
  }

  join(member: Member): void {
    this.#roster.get(member.id)?.drop('replaced');
    if (this.#roster.size >= LIMITS.members) {
      member.drop('full');
      return;
    }
    this.#roster.add(member);
    // Otherwise whoever is waiting goes on waiting, and the list tells the other so.
    const partner = this.#partnerOf(member);
    if (partner) this.#openChannel(member, partner);
  }

  /** A partner goes on waiting, since this may be only a reload. */
  leave(member: Member): void {
    if (this.#roster.get(member.id) !== member) return;
    this.#challenges.callOffAll(member, 'left');
    const partner = this.#partnerOf(member);
    this.#roster.remove(member);
    if (partner) this.#setChannel(partner, null);
  }

  /** A request that events have overtaken does nothing. The member has been told of those events. */
  serve(member: Member, request: Exclude<MemberMessage, { type: 'join' | 'leave' }>): void {
    const challenges = this.#challenges;
    switch (request.type) {
      case 'relay': {
        // What was sent into an earlier channel would corrupt this one.
        const partner = request.channel === member.channel ? this.#partnerOf(member) : undefined;
        if (partner) tell(partner, { type: 'relay', text: request.text });
        return;
      }
      case 'rename':
        this.#roster.rename(member, request.name);
        return;
      case 'challenge':
        this.#challenge(member, this.#roster.get(request.to), request.terms);
        return;
      case 'withdraw':
        challenges.callOff(challenges.from(member), member, 'withdrew');
        return;
      case 'stand-up':
        this.#standUp(member);
        return;
      default: {
        const challenge = challenges.to(member).find(({ serial }) => serial === request.serial);
        if (request.type === 'decline') challenges.callOff(challenge, member, 'declined');
        else if (challenge) this.#seat(challenge);
      }
    }
  }

  #challenge(from: Member, to: Member | undefined, terms: string): void {
    if (!to || to === from || from.partner) return;
    const crossed = this.#challenges.from(to);
    // Two who challenge each other both want to play. The earlier challenge gives the rules.
    if (crossed?.to === from) this.#seat(crossed);
    else if (to.partner) tell(from, { type: 'called-off', name: to.name, why: 'busy' });
    else {
      this.#challenges.callOff(this.#challenges.from(from), from, 'withdrew');
      this.#challenges.issue(from, to, terms);
    }
  }

  #seat(challenge: OpenChallenge): void {
    const { from, to, terms } = challenge;
    this.#challenges.end(challenge);
    for (const [member, partner] of [
      [from, to],
      [to, from],
    ] as const) {
      this.#challenges.callOffAll(member, 'busy');
      member.partner = partner.id;
      tell(member, { type: 'seated', partner: partner.id, terms: member === from ? terms : null });
    }
    this.#openChannel(from, to);
  }

  #openChannel(...pair: [Member, Member]): void {
    const channel = ++this.#channels;
    for (const member of pair) this.#setChannel(member, channel);
  }

  #setChannel(member: Member, channel: number | null): void {
    member.channel = channel;
    tell(member, { type: 'channel', channel });
    this.#roster.announce(member);
  }

  #standUp(member: Member): void {
    if (!member.partner) return;
    const partner = this.#partnerOf(member);
    member.partner = member.channel = null;
    this.#roster.announce(member);
    if (partner) this.#desert(partner);
  }

  #desert(member: Member): void {
    member.partner = member.channel = null;
    tell(member, { type: 'deserted' });
    this.#roster.announce(member);
  }

  #partnerOf(member: Member): Member | undefined {
    const partner = this.#roster.get(member.partner ?? '');
    return partner !== member && partner?.partner === member.id ? partner : undefined;
  }
}
