import type { LobbyClient } from '../../lobby/lobby-client.ts';
import type { Lobby } from '../services.ts';
import { isolated } from './words.ts';

const CALLED_OFF: Record<NonNullable<LobbyClient['calledOff']>['why'], string> = {
  declined: 'declined your challenge.',
  withdrew: 'withdrew the challenge.',
  left: 'has left, so the challenge is off.',
  busy: 'is in another game now, so the challenge is off.',
};

export const calledOffLine = ({ calledOff }: LobbyClient): string =>
  calledOff ? `${isolated(calledOff.name)} ${CALLED_OFF[calledOff.why]}` : '';

const MISBEHAVED = 'This device was taken off the list';

export const ENDINGS: Record<NonNullable<LobbyClient['ended']>, string> = {
  closed: 'The host has left, so the list is closed. Games that have begun carry on.',
  lost: 'The link to the host is lost. Ask them to add you again.',
  left: 'You have left the list.',
  full: 'The list is full. Try again when someone has left.',
  replaced: 'This browser has joined the list from another tab.',
  version: 'This version of the game cannot join that list. Update the game on both devices.',
  'too-fast': `${MISBEHAVED} for sending too much at once.`,
  'too-large': `${MISBEHAVED} for sending a message that was too large.`,
  'not-reading': `${MISBEHAVED} because it fell too far behind.`,
  malformed: `${MISBEHAVED} over a message that could not be read.`,
};

export const INTRODUCTIONS: Record<NonNullable<Lobby['introduction']>, string> = {
  'under-way': 'Connecting to your opponent…',
  failed:
    'You two could not reach each other. Check that you are on the same Wi-Fi with no VPN, and challenge again.',
};

/** How others get onto the list. */
export function howToJoin({ place }: Lobby, { address }: LobbyClient): string {
  if (place === 'host') return 'Keep this page open: the list lives here.';
  if (place === 'guest') return 'The host adds each player.';
  return address
    ? `Others open ${address} and choose Play a friend.`
    : 'Only this computer can reach this server. Start it with --lan to let others in.';
}
