// How a challenge is stored. Every stage is a save with the header of the game that it leads to:
// - a challenge that has been sent has only the challenger's fleet, and no reply's id in its own
// - the hunter's save gains their fleet, then the hunt, and at last the turns of the result
// - the challenger's save for a reply has both fleets and the hunt, and is then played
import { commitTo } from '../../fleet/commitment.ts';
import { bothFleetsCommitted, outcomeOf, type Game } from '../../game/game.ts';
import { bySide, otherSide, recordFormatOf, type Header, type Side } from '../../game/record.ts';
import { scriptOf, unsalted } from '../../links/script.ts';
import { friendIn, ownSide, type Player } from '../../match/players.ts';
import { secretOf } from '../../match/restore.ts';
import { randomHex } from '../../match/secure-random.ts';
import type { Save, SaveRow } from '../../match/store.ts';
import type { Layout } from '../../rules/layout.ts';
import type { ChallengeLink } from '../../ui/routes.ts';
import { NO_OPPONENT_YET } from '../modes.ts';
import { CHALLENGER, HUNTER, huntIn, playHunt } from './hunt.ts';
import { CHALLENGE_ID_BYTES, makeChallengeCode, makeReplyCode, makeResultCode } from './links.ts';
import { REPLY_ID_BYTES, type Challenge, type Meeting } from './links.ts';

const NOBODY = { device: '0'.repeat(32), name: NO_OPPONENT_YET };

export type Stage = 'sent' | 'placing' | 'hunting' | 'replied' | 'battle' | 'over';

export const gameIdOf = (challengeId: string, replyId = ''): string =>
  (challengeId + replyId).padEnd(32, '0');

export const headerOf = ({ challengeId, replyId, rules, players }: Meeting): Header => ({
  format: recordFormatOf(rules),
  id: gameIdOf(challengeId, replyId),
  rules,
  names: bySide((side) => players[side].name),
  starter: HUNTER,
});

/** A save for the player on `side`. `layouts` has the challenger's, and the hunter's if it is known. */
export function saveOf(meeting: Meeting, side: Side, layouts: readonly Layout[]): Save {
  const header = headerOf(meeting);
  const friend: Player = {
    kind: 'friend',
    device: meeting.players[otherSide(side)].device,
    key: randomHex(32),
    score: { won: 0, lost: 0 },
    byLink: { ownDevice: meeting.players[side].device },
  };
  const rows = layouts.map(unsalted).map((secret, index): SaveRow => ({
    entry: commitTo(header, index ? HUNTER : CHALLENGER, secret),
    secret,
  }));
  return { header, players: bySide((each) => (each === side ? { kind: 'person' } : friend)), rows };
}

export const sentSaveOf = (challenge: Challenge): Save =>
  saveOf({ ...challenge, replyId: '', players: [challenge.challenger, NOBODY] }, CHALLENGER, [
    challenge.layout,
  ]);

const layoutOf = (save: Save, side: Side): Layout => secretOf(save, side)?.layout ?? [];

/** What the player sees of a save whose record is `game`: the hunt while that is all there is. */
export function shownGame(save: Save, game: Game): Game {
  const isHunt = ownSide(save.players) === HUNTER && bothFleetsCommitted(game) && !outcomeOf(game);
  return (
    (isHunt ? playHunt(game, layoutOf(save, CHALLENGER), huntIn(save.rows)).value : game) ?? game
  );
}

export function stageOf({ players }: Save, game: Game, shown: Game): Stage {
  if (outcomeOf(game)) return 'over';
  if (ownSide(players) === CHALLENGER) return bothFleetsCommitted(game) ? 'battle' : 'sent';
  if (!bothFleetsCommitted(game)) return 'placing';
  return outcomeOf(shown) ? 'replied' : 'hunting';
}

/** The link that it is the player's part to send at this stage, if any. */
export function linkFieldWithQrCode(
  save: Save,
  game: Game,
  stage: Stage,
): ChallengeLink | undefined {
  const meeting = meetingIn(save);
  const layouts = bySide((side) => layoutOf(save, side));
  if (stage === 'sent') {
    const challenge = { ...meeting, challenger: meeting.players[0], layout: layouts[0] };
    return { kind: 'challenge', code: makeChallengeCode(challenge) };
  }
  if (stage === 'replied')
    return {
      kind: 'reply',
      code: makeReplyCode({ ...meeting, layouts, hunt: huntIn(save.rows).targets }),
    };
  if (ownSide(save.players) === CHALLENGER && game.endings.every(Boolean))
    return { kind: 'result', code: makeResultCode({ ...meeting, script: scriptOf(game) }) };
  return undefined;
}

function meetingIn({ header: { id, names, rules }, players }: Save): Meeting {
  const { device = NOBODY.device, byLink } = friendIn(players) ?? {};
  const challengeId = id.slice(0, 2 * CHALLENGE_ID_BYTES);
  return {
    challengeId,
    replyId: id.slice(challengeId.length, challengeId.length + 2 * REPLY_ID_BYTES),
    rules,
    players: bySide((side) => ({
      name: names[side],
      device: side === ownSide(players) ? (byLink?.ownDevice ?? NOBODY.device) : device,
    })),
  };
}
