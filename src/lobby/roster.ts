import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DropReason, HubMessage, MemberInfo } from './messages.ts';

export interface Member {
  readonly id: string;
  /** Unique in the lobby. */
  name: string;
  /** The id of the member that this one is playing, or is waiting to go on playing. */
  partner: string | null;
  /** The number of the relay channel, while this member and its partner are both connected. */
  channel: number | null;
  send(text: string): void;
  drop(reason: DropReason): void;
}

/**
 * An id is a hash of a secret token, so a hub can check who owns an id without storing anything.
 */
export const memberIdOf = (token: string): string =>
  bytesToHex(sha256(utf8ToBytes(`battleship/1/member ${token}`))).slice(0, 32);

export function sendTo(member: Member, message: HubMessage): void {
  member.send(JSON.stringify(message));
}

const infoOf = ({ id, name, partner, channel }: Member): MemberInfo => ({
  id,
  name,
  playing: partner !== null,
  waitingFor: channel === null ? partner : null,
});

/** Names that look the same count as the same. */
const normaliseName = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();

/** The members of a lobby, by id. Every change is sent to all of them. */
export class Roster extends Map<string, Member> {
  add(member: Member): void {
    member.name = this.#uniqueName(member, member.name);
    this.broadcastInfo(member);
    this.set(member.id, member);
    sendTo(member, { type: 'welcome', id: member.id, players: [...this.values()].map(infoOf) });
  }

  remove({ id }: Member): void {
    this.delete(id);
    this.#broadcast({ type: 'gone', id });
  }

  rename(member: Member, name: string): void {
    member.name = this.#uniqueName(member, name);
    this.broadcastInfo(member);
  }

  broadcastInfo(member: Member): void {
    this.#broadcast({ type: 'player', player: infoOf(member) });
  }

  #broadcast(message: HubMessage): void {
    const text = JSON.stringify(message);
    for (const member of this.values()) member.send(text);
  }

  #uniqueName(member: Member, wanted: string): string {
    const taken = new Set(
      [...this.values()].filter((other) => other !== member).map(({ name }) => normaliseName(name)),
    );
    const stem = /^.{0,34}/u.exec(wanted)?.[0] ?? '';
    let name = wanted;
    for (let number = 2; taken.has(normaliseName(name)); number++) name = `${stem} (${number})`;
    return name;
  }
}
