import * as v from 'valibot';
import type { Channel } from '../link.ts';
import { MAX_MESSAGE_LENGTH, MessageSchema, type Message, type MessageOf } from './messages.ts';

/** Why a session is over. */
export type Parting =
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

/** Ends a conversation. With no parting its channel broke, and the next channel takes up the talk. */
export class Interruption extends Error {
  readonly parting: Parting | undefined;

  constructor(parting?: Parting) {
    super(parting ?? 'The channel ended');
    this.parting = parting;
  }
}

/** The messages on one channel. Nothing that fails its size limit or its schema gets past. */
export class Conversation {
  readonly #channel: Channel;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  send(message: Message): void {
    this.#channel.send(JSON.stringify(message));
  }

  async receive(): Promise<Message> {
    const text = await this.#channel.receive();
    if (text === undefined) throw new Interruption();
    if (text.length > MAX_MESSAGE_LENGTH) throw new Interruption('oversized');
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), MessageSchema), text);
    if (!parsed.success) throw new Interruption('malformed');
    const message = parsed.output;
    if (message.type !== 'farewell') return message;
    if (message.reason === 'records-differ') throw new Interruption('records-differ');
    throw new Interruption(message.reason === 'left' ? 'they-left' : 'they-refused');
  }

  /** Sends a message, and waits for the other side's of the same type. */
  async swap<Sent extends Message>(message: Sent): Promise<MessageOf<Sent['type']>> {
    this.send(message);
    const reply = await this.receive();
    if (reply.type !== message.type) throw new Interruption('against-the-rules');
    return reply as MessageOf<Sent['type']>;
  }
}
