import { Challenges, type OpenChallenge } from './challenges.ts';
import { LIMITS } from './limits.ts';
import type { MemberMessage } from './messages.ts';
import { Roster, sendTo, type Member } from './roster.ts';

/**
 * Keeps a lobby: its members, their challenges, and a relay between each pair that is playing. Two
 * members are a pair when each names the other as its partner. They do so when they join, so pairs
 * form again after a restart of the hub.
 */
export class Hub {
  readonly #roster = new Roster();
  readonly #challenges = new Challenges();
  #lastChannel = 0;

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
    // If only one of the two names the other, that one goes on waiting. The other sees this in the
    // `waitingFor` of the list.
    const partner = this.#partnerOf(member);
    if (partner) this.#openChannel(member, partner);
  }

  /** The member's partner goes on waiting for it, since it may only be reloading the page. */
  leave(member: Member): void {
    if (this.#roster.get(member.id) !== member) return;
    this.#challenges.callOffAll(member, 'left');
    const partner = this.#partnerOf(member);
    this.#roster.remove(member);
    if (partner) this.#setChannel(partner, null);
  }

  /**
   * A message that is out of date, such as the acceptance of a withdrawn challenge, is ignored. The
   * member has already been sent the change that made it so.
   */
  handleMessage(member: Member, message: Exclude<MemberMessage, { type: 'join' | 'leave' }>): void {
    const challenges = this.#challenges;
    switch (message.type) {
      case 'relay': {
        // What was sent into an earlier channel would corrupt this one.
        const partner = message.channel === member.channel ? this.#partnerOf(member) : undefined;
        if (partner) sendTo(partner, { type: 'relay', text: message.text });
        return;
      }
      case 'rename':
        this.#roster.rename(member, message.name);
        return;
      case 'challenge':
        this.#challenge(member, this.#roster.get(message.to), message.terms);
        return;
      case 'withdraw':
        challenges.callOff(challenges.from(member), member, 'withdrew');
        return;
      case 'wait-for':
        this.#waitFor(member, message.partner);
        return;
      case 'stand-up':
        this.#unpair(member);
        return;
      default: {
        const challenge = challenges.to(member).find(({ serial }) => serial === message.serial);
        if (message.type === 'decline') challenges.callOff(challenge, member, 'declined');
        else if (challenge) this.#pair(challenge);
      }
    }
  }

  #challenge(from: Member, to: Member | undefined, terms: string): void {
    if (!to || to === from || from.partner) return;
    const theirs = this.#challenges.from(to);
    // Two who challenge each other both want to play. The earlier challenge gives the rules.
    if (theirs?.to === from) this.#pair(theirs);
    else if (to.partner) sendTo(from, { type: 'called-off', name: to.name, why: 'busy' });
    else {
      this.#challenges.callOff(this.#challenges.from(from), from, 'withdrew');
      this.#challenges.issue(from, to, terms);
    }
  }

  #waitFor(member: Member, partnerId: string | null): void {
    if (Boolean(member.partner) === Boolean(partnerId)) return;
    const left = this.#partnerOf(member);
    if (left) this.#setChannel(left, null);
    this.#challenges.callOffAll(member, 'busy');
    member.partner = partnerId;
    const partner = this.#partnerOf(member);
    if (partner) this.#openChannel(member, partner);
    else this.#setChannel(member, null);
  }

  #pair(challenge: OpenChallenge): void {
    const { from, to, terms } = challenge;
    this.#challenges.end(challenge);
    for (const [member, partner] of [
      [from, to],
      [to, from],
    ] as const) {
      this.#challenges.callOffAll(member, 'busy');
      member.partner = partner.id;
      sendTo(member, {
        type: 'seated',
        partner: partner.id,
        terms: member === from ? terms : null,
      });
    }
    this.#openChannel(from, to);
  }

  #openChannel(...pair: [Member, Member]): void {
    const channel = ++this.#lastChannel;
    for (const member of pair) this.#setChannel(member, channel);
  }

  #setChannel(member: Member, channel: number | null): void {
    member.channel = channel;
    sendTo(member, { type: 'channel', channel });
    this.#roster.broadcastInfo(member);
  }

  #unpair(member: Member): void {
    if (!member.partner) return;
    const partner = this.#partnerOf(member);
    member.partner = member.channel = null;
    this.#roster.broadcastInfo(member);
    if (!partner) return;
    partner.partner = partner.channel = null;
    sendTo(partner, { type: 'deserted' });
    this.#roster.broadcastInfo(partner);
  }

  #partnerOf(member: Member): Member | undefined {
    const partner = this.#roster.get(member.partner ?? '');
    return partner !== member && partner?.partner === member.id ? partner : undefined;
  }
}
