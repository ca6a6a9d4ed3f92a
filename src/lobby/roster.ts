import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DropReason, HubMessage, MemberInfo } from './messages.ts';

export interface Member {
  readonly id: string;
  /** Unlike that of any other member. */
  name: string;
  /** Whom they are playing, or waiting to go on playing. */
  partner: string | null;
  /** Set while they and their partner are both here. */
  channel: number | null;
  send(text: string): void;
  drop(reason: DropReason): void;
}

/** Only the holder of a token can take its id, and a hub needs no memory to know that. */
export const idOf = (token: string): string =>
  bytesToHex(sha256(utf8ToBytes(`battleship/1/member ${token}`))).slice(0, 32);

export function tell(member: Member, news: HubMessage): void {
  member.send(JSON.stringify(news));
}

const playerOf = ({ id, name, partner, channel }: Member): MemberInfo => ({
  id,
  name,
  playing: partner !== null,
  waitingFor: channel === null ? partner : null,
});

/** Names that look the same count as the same. */
const lookOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();

/** Who is here. Every change is told to all of them. */
export class Roster extends Map<string, Member> {
  add(member: Member): void {
    member.name = this.#uniqueName(member, member.name);
    this.announce(member);
    this.set(member.id, member);
    tell(member, { type: 'welcome', id: member.id, players: [...this.values()].map(playerOf) });
  }

  remove({ id }: Member): void {
    this.delete(id);
    this.#tellAll({ type: 'gone', id });
  }

  rename(member: Member, name: string): void {
    member.name = this.#uniqueName(member, name);
    this.announce(member);
  }

  announce(member: Member): void {
    this.#tellAll({ type: 'player', player: playerOf(member) });
  }

  #tellAll(news: HubMessage): void {
    const text = JSON.stringify(news);
    for (const member of this.values()) member.send(text);
  }

  #uniqueName(member: Member, wanted: string): string {
    const taken = new Set(
      [...this.values()].filter((other) => other !== member).map(({ name }) => lookOf(name)),
    );
    const stem = /^.{0,34}/u.exec(wanted)?.[0] ?? '';
    let name = wanted;
    for (let number = 2; taken.has(lookOf(name)); number++) name = `${stem} (${number})`;
    return name;
  }
}
