// This version can still talk to released ones: their codes, and their side of a recorded game.
import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { HubConnection } from '../../src/lobby/hub-connection.ts';
import { Hub } from '../../src/lobby/hub.ts';
import { HubMessageSchema, parseMessage, MemberMessageSchema } from '../../src/lobby/messages.ts';
import { restore } from '../../src/match/restore.ts';
import { makeCode, parseCode, tagOf } from '../../src/peer/code.ts';
import { sample, SAMPLE_SETS, sampleText } from '../samples/samples.ts';
import { Device, settle } from './support/devices.ts';

/** The peer messages that went through the lobby, and each new channel for them. */
const peerMessages = (frames) =>
  frames.flatMap(({ sent, heard }) => {
    const { type, text, channel } = JSON.parse(sent ?? heard);
    if (type === 'channel' && channel !== null) return { opened: true };
    return type === 'relay' ? { [sent ? 'sent' : 'heard']: JSON.parse(text) } : [];
  });

/** Does what the person at the device did to cause a message. */
function actToSend(device, { type, entry }, secret) {
  if (type === 'again') device.session.requestRematch();
  if (entry?.type === 'commit') return device.seat.commit(secret);
  if (entry?.type === 'fire') return device.seat.fire(entry.cells);
  if (entry?.type === 'end') return device.seat.resign();
}

describe.each(SAMPLE_SETS)('set %s', (set) => {
  test('its pairing codes are read, and are written again the same', () => {
    const links = sampleText(set, 'pairing-codes.txt').trim().split('\n');
    const [invitation, answer, forLobby] = links.map((link) => parseCode(link).value);
    expect(invitation).toMatchObject({ kind: 'invitation' });
    expect(invitation.endpoint.candidates[0].host).toMatch(/^[-0-9a-f]{36}\.local$/);
    expect(answer).toMatchObject({ kind: 'answer', invitation: tagOf(invitation.endpoint) });
    expect(forLobby).toMatchObject({ kind: 'invitation', forLobby: true });
    expect([invitation, answer, forLobby].map((code) => makeCode(code))).toEqual(
      links.map((link) => new URL(link).hash),
    );
  });

  describe.each(['inviter', 'guest'])('in the place of its %s', (role) => {
    const frames = sample(set, `${role}-talk.json`);

    test('a session sends the same messages, through a reconnection, a resignation and a rematch', async () => {
      const messages = peerMessages(frames);
      const expected = messages.flatMap(({ sent }) => sent ?? []);
      const draws = expected.flatMap(
        ({ nonce, header, key }) => nonce ?? (key ? [header.id, key] : []),
      );
      vi.spyOn(crypto, 'getRandomValues').mockImplementation(() =>
        Buffer.from(draws.shift(), 'hex'),
      );
      const hello = expected.find(({ type }) => type === 'hello');
      const { name, device: id, browser, listIds = [], roomKey } = hello;
      const { secret } = expected.find(({ entry }) => entry?.type === 'end').entry;
      const device = Object.assign(new Device(name, '0'), {
        self: {
          name,
          device: id,
          browser,
          formerDevices: [],
          listIds,
          ...(roomKey && { roomKey }),
        },
      });
      device.start(expected.find(({ type }) => type === 'offer')?.header.rules);

      let count = 0;
      for (const { opened, heard, sent } of messages) {
        if (opened) device.openChannel();
        if (heard) device.inbox.put(JSON.stringify(heard));
        if (sent && device.sent.length < ++count) await actToSend(device, sent, secret);
        await settle();
      }
      // Only the newest version that it offers may differ.
      const withoutNewest = (sent) =>
        sent.versions ? { ...sent, versions: sent.versions[0] } : sent;
      expect(device.sent.map(withoutNewest)).toEqual(expected.map(withoutNewest));
      expect(device.session.connected).toBe(true);
      const [first] = device.store.saves.values();
      const game = restore(first).value;
      expect([audit(game, 0).kind, audit(game, 1).kind]).toEqual(['verified', 'verified']);
    });

    test('every lobby message is read whole, and a hub gives the same id', () => {
      for (const { sent, heard } of frames)
        expect(
          parseMessage(sent ? MemberMessageSchema : HubMessageSchema, sent ?? heard).value,
        ).toEqual(JSON.parse(sent ?? heard));
      const replies = [];
      const connection = new HubConnection(new Hub(), {
        send: (text) => replies.push(text),
        close() {},
      });
      connection.receive(frames.find(({ sent }) => sent).sent);
      const idIn = (texts) =>
        texts.map((text) => JSON.parse(text)).find(({ type }) => type === 'welcome').id;
      expect(idIn(replies)).toBe(idIn(frames.flatMap(({ heard }) => heard ?? [])));
    });
  });
});
