import { randomHex } from '../secure-random.ts';
import { StreamEnded, type MessageStream } from './message-stream.ts';
import { versionNeededFor, VERSIONS, type Wish } from './messages.ts';
import type { Identity, Participant, Purpose } from './participant.ts';

export interface Handshake {
  /** The id that this device gave. */
  readonly ourDevice: string;
  readonly friend: Identity;
  readonly ourNonce: string;
  readonly theirNonce: string;
  readonly ourWish: Wish;
  readonly theirWish: Wish;
  /** Whether this device offers the new games on this connection. Exactly one of the two does. */
  readonly weOffer: boolean;
}

export async function exchangeHellos(
  stream: MessageStream,
  { self, memory }: Participant,
  { role, wish, rules }: Purpose,
): Promise<Handshake> {
  // An older device then says to update, and does not get an offer that it would call unreadable.
  const offersRules = role === 'inviter' && wish.kind === 'play';
  await stream.agreeVersion(offersRules ? versionNeededFor(rules) : VERSIONS[0]);
  // Version 1 resumes a game only under the id that began it, so that id depends on who the friend is.
  const heardFirst =
    stream.version === 1 && self.formerDevices.length > 0
      ? await stream.expect('hello')
      : undefined;
  const ourDevice = (heardFirst && memory.formerIdKnownTo(heardFirst.device)) ?? self.device;
  const ourNonce = randomHex(16);
  const invites = role === 'inviter';
  stream.send({
    type: 'hello',
    ...self,
    device: ourDevice,
    formerDevices: [...self.formerDevices],
    listIds: [...self.listIds],
    nonce: ourNonce,
    wish,
    invites,
  });
  const hello = heardFirst ?? (await stream.expect('hello'));
  const {
    device,
    formerDevices = [],
    listIds = [],
    browser,
    name,
    roomKey,
    nonce: theirNonce,
  } = hello;
  // Two tabs of one browser share their storage, so each would hold both fleets.
  if (browser === self.browser) throw new StreamEnded('same-device');
  return {
    ourDevice,
    friend: { device, formerDevices, listIds, browser, name, ...(roomKey && { roomKey }) },
    ourNonce,
    theirNonce,
    ourWish: wish,
    theirWish: hello.wish ?? { kind: 'play' },
    weOffer: hello.invites === invites ? ourNonce < theirNonce : invites,
  };
}
