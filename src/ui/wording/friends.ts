import type { AuditFault, Verdict } from '../../fleet/audit.ts';
import type { LinkState } from '../services.ts';

const KEPT = 'The game is saved as it was.';

/** What has become of the link, and the way forward. */
export const LINK_TROUBLES: Record<Exclude<LinkState, 'connected'>, string> = {
  interrupted: 'Connection lost. Trying again; nothing is lost.',
  none: 'This tab has no link to your friend. Reconnect to carry on.',
  left: 'You have left the link. Reconnect to carry on.',
  lost: 'The other device stopped answering. Reconnect to carry on.',
  'they-left': 'Your friend has left or reloaded. Reconnect to carry on.',
  malformed: `The other device sent a message that could not be read, so it was refused. ${KEPT}`,
  oversized: `The other device sent a message that was too large, so it was refused. ${KEPT}`,
  'against-the-rules': `The other device sent something out of turn or against the rules, so it was refused. ${KEPT}`,
  'they-refused': `The other device refused a message from this one. ${KEPT}`,
  'unknown-rules':
    'Your friend chose rules that this version cannot play. Update, or invite them yourself.',
  'records-differ':
    'The two devices disagree about this game, so it cannot go on. Both copies are kept unless you abandon it.',
  'same-device':
    'Both codes came from this browser. Pair with another device, or with a private window.',
  'other-tab': 'Battleship is open in another tab. Carry on there, or reload this one.',
  'we-must-update': 'Your friend has a newer Battleship. You must update the game on this device.',
  'they-must-update':
    'Your friend has an older Battleship. They must update the game on their device.',
};

export const REPLACES_DELETED =
  'Your friend has deleted the unfinished game between you, so this is a new one.';

export const ABANDON = {
  heading: 'Abandon this game?',
  action: 'Abandon',
  advice: 'It is deleted from this device with no winner. The next pairing starts a new game.',
};

const FAULTS: Record<AuditFault, (round: number) => string> = {
  commitment: () => 'the fleet that they revealed is not the one that they committed to.',
  layout: () => 'the fleet that they revealed is not a legal layout.',
  seal: (round) => `their shot at turn ${round} does not match its seal.`,
  move: (round) => `their fleet made a move at turn ${round} that the rules do not allow.`,
  answer: (round) => `their answers and their fleet disagree at turn ${round}.`,
};

export function tellVerdict(verdict: Verdict): string {
  if (verdict.kind === 'contradicted')
    return `Not verified: ${FAULTS[verdict.fault](verdict.round)}`;
  return verdict.kind === 'verified'
    ? 'Fair play verified'
    : 'Their fleet was not revealed, so their answers could not be checked.';
}
