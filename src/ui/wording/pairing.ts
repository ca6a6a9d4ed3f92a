import type { PairingFailure, WrongCode, Pairing, PairingRole } from '../../peer/pairing.ts';
import type { CameraTrouble } from '../friend/camera.ts';

export const TITLES: Record<PairingRole, string> = {
  inviter: 'Invite a friend',
  host: 'Gather players',
  guest: 'Join a friend',
};

export const INTRO = {
  pair: 'Join the same Wi-Fi or hotspot; no internet is needed. One of you invites and the other joins. An unfinished game between you carries on.',
  list: 'Challenge anyone who is free. An unfinished game between you carries on.',
};

export const MISTAKES: Record<WrongCode, string> = {
  'not-a-code': 'That is not a Battleship code. Use the one on your friend’s screen.',
  incomplete: 'That code is cut short or mistyped. Ask for the whole of it again.',
  'newer-code': 'That code is from a newer Battleship. Update the game on this device first.',
  'own-code': 'That is your own code. Use the one on your friend’s screen.',
  'used-invitation':
    'That invitation is old and has been used. Ask your friend to press Invite again.',
  'old-answer':
    'That answers an old invitation. Ask your friend to Join again with the code shown here.',
  'second-invitation': 'That is an invitation too. One of you must press Cancel, then Join.',
  'answer-first': 'That is an answer, not an invitation. Ask your friend to press Invite.',
};

export const NO_CODE_TYPED = 'Paste your friend’s code here first.';
export const NO_CODE_IN_PICTURE =
  'No QR code was found in that picture. Try a sharper or closer one.';

export const LIKELY_CAUSES = [
  'Both devices must be on the same Wi-Fi or hotspot.',
  'Guest Wi-Fi and some hotspots keep devices apart. Try another network.',
  'A VPN can do the same. Switch it off on both devices.',
  'A code stops working once its page is closed or reloaded.',
];

export const FAILURES: Record<PairingFailure, { heading: string; advice: string[] }> = {
  'no-webrtc': {
    heading: 'This browser cannot connect to other devices.',
    advice: ['WebRTC is missing or switched off. Switch it on, or use another browser.'],
  },
  'no-network': {
    heading: 'This device has no network.',
    advice: ['Join your friend’s Wi-Fi or hotspot. It does not need to reach the internet.'],
  },
  unreachable: { heading: 'The two devices could not reach each other.', advice: LIKELY_CAUSES },
  'hidden-addresses': {
    heading: 'The two devices could not find each other.',
    advice: [
      'Allow the camera on at least one of them. Until then browsers hide their addresses, which some networks cannot handle.',
      ...LIKELY_CAUSES,
    ],
  },
  expired: {
    heading: 'Your answer was not used within ten minutes.',
    advice: ['Ask your friend to press Invite again.', ...LIKELY_CAUSES],
  },
};

export const CAMERA_TROUBLES: Record<CameraTrouble, string> = {
  refused: 'The camera is not allowed. Allow it in the browser’s settings, or swap codes as text.',
  missing: 'There is no camera here, so swap codes as text or as a picture.',
  busy: 'The camera has stopped, or another app is using it.',
};

/** Who does what next. */
export function instruction({ step, gathering }: Pairing, scanning: boolean): string {
  switch (step.name) {
    case 'inviting':
      if (gathering)
        return `One player at a time presses Join and scans or pastes this code. You ${scanning ? 'scan' : 'paste'} their answer, and a new code appears.`;
      return scanning
        ? 'Your friend presses Join and scans this code. Then you scan the answer that they show.'
        : 'Your friend presses Join and scans or pastes this code. Then you paste their answer below.';
    case 'scanning':
      return scanning
        ? 'Your friend presses Invite. Point the camera at their code.'
        : 'Your friend presses Invite and sends you their code. Paste it below.';
    case 'answering':
      return `Now your friend scans or pastes this answer, and ${gathering ? 'you join their list of players' : 'the game begins'}.`;
    case 'preparing':
      return 'Getting ready. Allow the camera if you are asked: it helps the devices find each other.';
    case 'connecting':
      return 'Connecting…';
    case 'failed':
      return '';
  }
}

export const HANDED_OVER = {
  asking: 'Passing this answer to the tab that is waiting…',
  taken: 'Answer delivered. Go back to the tab that shows your invitation; you can close this one.',
  unclaimed:
    'No tab here is waiting for this answer. If you invited from the installed app, copy it and paste it there. Otherwise invite again.',
};
