import type { Finding } from '../../computer/admiral/habits.ts';

/** For each habit, the words for seeking it and for avoiding it. */
const WORDS: Record<Finding['habit'], readonly [string, string]> = {
  touching: ['You huddle your ships together.', 'You keep your ships apart.'],
  repeating: ['You use the same fleet again.', ''],
  edge: ['You lay ships along the edges.', 'You seldom lay a ship along an edge.'],
  shore: ['Your ships tend to touch an edge.', 'You keep your ships off the edges.'],
  centre: ['You favour the middle of the board.', 'You avoid the middle of the board.'],
  corner: ['You like the corners.', 'You avoid the corners.'],
  across: ['Your ships mostly lie across.', 'Your ships mostly lie up and down.'],
  south: ['You favour the bottom half.', 'You favour the top half.'],
  east: ['You favour the right half.', 'You favour the left half.'],
  diagonal: [
    'You favour the top left and bottom right.',
    'You favour the top right and bottom left.',
  ],
  'favourite-placement': ['You have a favourite place for a ship.', ''],
};

export const inPlainWords = ({ habit, seeks }: Finding): string => WORDS[habit][seeks ? 0 : 1];
