// The room of an invitation. Its secret is the sender's public key, which stays in a chat, so it is used
// only to exchange keys. Nobody else who holds the link can work out the room that the two move to.
import * as v from 'valibot';
import { parseMessage } from '../lobby/messages.ts';
import { HashSchema, NameSchema } from '../rules/basic-schemas.ts';
import { RulesSchema } from '../rules/schema.ts';
import { decrypt, encrypt, roomCipher } from './keys.ts';
import { RoomSocket, type Dial } from './room-socket.ts';

/** The sender says one of the first three whenever it changes, and whenever someone arrives. */
const IntroductionSchema = v.variant('type', [
  v.object({ type: v.literal('open'), name: NameSchema, rules: RulesSchema }),
  v.object({ type: v.literal('busy') }),
  v.object({ type: v.literal('taken'), guest: HashSchema }),
  v.object({ type: v.literal('accept'), guest: HashSchema }),
]);

export type Introduction = v.InferOutput<typeof IntroductionSchema>;

export interface IntroductionListener {
  onPresence(others: number): void;
  onMessage(message: Introduction): void;
  hasCompany(): boolean;
}

export class IntroductionRoom {
  readonly socket: RoomSocket;

  readonly #secret: string;

  constructor(dial: Dial, senderKey: string, listener: IntroductionListener) {
    this.#secret = senderKey;
    const onFrame = (frame: string): void => {
      const text = decrypt(roomCipher(senderKey), frame);
      const message = text && parseMessage(IntroductionSchema, text).value;
      if (message) listener.onMessage(message);
    };
    this.socket = new RoomSocket(dial, senderKey, { ...listener, onFrame });
  }

  send(message: Introduction): void {
    this.socket.send(encrypt(roomCipher(this.#secret), JSON.stringify(message)));
  }
}
