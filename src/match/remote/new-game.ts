// Offering a new game to the other device, and accepting one.
import { deepEqual } from '../../game/canonical-json.ts';
import { recordFormatOf, type Header, type Pair } from '../../game/record.ts';
import type { Rules } from '../../rules/rules.ts';
import { Match } from '../match.ts';
import { ownSide, type Player } from '../players.ts';
import { randomHex } from '../secure-random.ts';
import type { Handshake } from './handshake.ts';
import { StreamEnded } from './message-stream.ts';
import type { MessageOf } from './messages.ts';
import type { Participant } from './participant.ts';

type Offer = MessageOf<'offer'>;

export interface NewGameContext {
  readonly participant: Participant;
  readonly handshake: Handshake;
  /** The game that this one is a rematch of. */
  readonly previous: Match | undefined;
}

/** Stores a new game, and returns the offer to send. */
export async function makeOffer(context: NewGameContext, rules: Rules): Promise<Offer> {
  const header = headerFor(context, randomHex(16), rules);
  const offer = { type: 'offer', header, key: randomHex(32) } as const;
  await createGame(context, offer);
  return offer;
}

/** Stores an offered game, or throws `StreamEnded`. */
export async function acceptOffer(context: NewGameContext, offer: Offer): Promise<void> {
  const { store, canPlay } = context.participant;
  const { header } = offer;
  const { error } = await store.load(header.id);
  const isNew = error === 'missing' || error === 'unreachable';
  if (!isNew || !deepEqual(header, headerFor(context, header.id, header.rules)))
    throw new StreamEnded('against-the-rules');
  if (!(await canPlay(header.rules))) throw new StreamEnded('unknown-rules');
  await createGame(context, offer);
}

/**
 * The device that offers is side 0, and fires first in a first game. A rematch is started by whoever
 * did not start the game before.
 */
function headerFor(
  { participant: { self }, handshake: { friend, weOffer }, previous }: NewGameContext,
  id: string,
  rules: Rules,
): Header {
  const names: Pair<string> = weOffer ? [self.name, friend.name] : [friend.name, self.name];
  const weStartedPrevious = previous && previous.game.header.starter === ownSide(previous.players);
  return {
    format: recordFormatOf(rules),
    id,
    rules,
    names,
    starter: weStartedPrevious === weOffer ? 1 : 0,
  };
}

function createGame(
  { participant, handshake }: NewGameContext,
  { header, key }: Offer,
): Promise<void> {
  const person: Player = { kind: 'person' };
  const { device } = handshake.friend;
  const friend: Player = { kind: 'friend', device, key, score: { won: 0, lost: 0 } };
  const players: Pair<Player> = handshake.weOffer ? [person, friend] : [friend, person];
  return Match.create(participant.store, header, players, []);
}
