import * as v from 'valibot';
import type { Channel } from '../link.ts';
import { MAX_MESSAGE_LENGTH, MessageSchema, type Message, type MessageOf } from './messages.ts';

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

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  send(message: Message): void {
    this.#channel.send(JSON.stringify(message));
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

  /** Sends a message, and waits for the other side's of the same type. */
  async exchange<Sent extends Message>(message: Sent): Promise<MessageOf<Sent['type']>> {
    this.send(message);
    const reply = await this.receive();
    if (reply.type !== message.type) throw new StreamEnded('against-the-rules');
    return reply as MessageOf<Sent['type']>;
  }
}
