import type { Unavailable } from '../../match/match.ts';

export const UNAVAILABLE: Record<Unavailable, { heading: string; advice: string }> = {
  damaged: {
    heading: 'This save cannot be read',
    advice: 'It is damaged. It is kept as it is, and your other games are not affected.',
  },
  newer: {
    heading: 'This save cannot be read yet',
    advice: 'A newer version of Battleship wrote it. It is kept, and opens once you update.',
  },
  missing: {
    heading: 'This game is not here',
    advice: 'It has been deleted, or it was played in another browser.',
  },
  unreachable: {
    heading: 'This game cannot be opened now',
    advice: 'The browser is not letting Battleship read its storage. Try again after a reload.',
  },
};

export const RESIGN = {
  heading: 'Resign this game?',
  action: 'Resign',
  advice: 'It counts as a loss, and the hidden ships are shown.',
};

export const DELETE = {
  heading: 'Delete this game?',
  action: 'Delete',
  advice: 'It is removed from this device and cannot be brought back.',
};
