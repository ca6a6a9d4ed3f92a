import * as v from 'valibot';
import type { Channel } from '../link.ts';
import {
  agreeVersion,
  inVersion1,
  MAX_MESSAGE_LENGTH,
  MessageSchema,
  VERSIONS,
} from './messages.ts';
import type { Message, MessageOf } from './messages.ts';

/** Why a session is over. */
export type CloseReason =
  | 'left'
  | 'they-left'
  | 'lost'
  | 'malformed'
  | 'oversized'
  | 'against-the-rules'
  | 'unknown-rules'
  | 'they-refused'
  | 'records-differ'
  | 'same-device'
  | 'other-tab'
  | 'we-must-update'
  | 'they-must-update';

/**
 * Thrown to stop handling a channel. With a `closeReason` the session ends. Without one only the
 * channel has ended, and the session continues on the next.
 */
export class StreamEnded extends Error {
  readonly closeReason: CloseReason | undefined;

  constructor(closeReason?: CloseReason) {
    super(closeReason ?? 'The channel ended');
    this.closeReason = closeReason;
  }
}

/** The messages on one channel. One that is too long or fails the schema ends the session. */
export class MessageStream {
  readonly #channel: Channel;
  #version = VERSIONS[0];

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  /** The version of the protocol that is spoken. */
  get version(): number {
    return this.#version;
  }

  /** Versions before `oldest` are not announced. */
  async agreeVersion(oldest: number): Promise<void> {
    const ours = [oldest, VERSIONS[1]] as const;
    const { versions } = await this.exchange({ type: 'versions', versions: ours });
    const version = agreeVersion(ours, versions);
    if (!version.ok) throw new StreamEnded(version.error);
    this.#version = version.value;
  }

  send(message: Message): void {
    for (const each of this.#version === 1 ? inVersion1(message) : [message])
      this.#channel.send(JSON.stringify(each));
  }

  async receive(): Promise<Message> {
    const text = await this.#channel.receive();
    if (text === undefined) throw new StreamEnded();
    if (text.length > MAX_MESSAGE_LENGTH) throw new StreamEnded('oversized');
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), MessageSchema), text);
    if (!parsed.success) throw new StreamEnded('malformed');
    const message = parsed.output;
    if (message.type !== 'farewell') return message;
    if (message.reason === 'records-differ') throw new StreamEnded('records-differ');
    throw new StreamEnded(message.reason === 'left' ? 'they-left' : 'they-refused');
  }

  /** Waits for the next message, which must be of this type. */
  async expect<Type extends Message['type']>(type: Type): Promise<MessageOf<Type>> {
    const message = await this.receive();
    if (message.type !== type) throw new StreamEnded('against-the-rules');
    return message as MessageOf<Type>;
  }

  /** Sends a message, and waits for the other side's of the same type. */
  exchange<Sent extends Message>(message: Sent): Promise<MessageOf<Sent['type']>> {
    this.send(message);
    return this.expect<Sent['type']>(message.type);
  }
}
