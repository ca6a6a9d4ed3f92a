// The colour and the picture that stand for a player: an emblem for a person, and a portrait for
// each of the computer's difficulty levels.
import { css, html, type TemplateResult } from 'lit';
import { levelNamed } from '../../computer/levels.ts';
import type { Pair, Side } from '../../game/record.ts';
import { UNNAMED_PLAYER } from '../../modes/modes.ts';
import type { GameView } from '../game-view.ts';
import { portrait } from './art/portraits.ts';

export interface Badge {
  readonly colour: string;
  readonly picture: TemplateResult;
}

/**
 * Each emblem's colour and SVG path: an anchor, a wheel, a compass rose, a sail, a fish and a
 * lighthouse. The colours differ from those of the hit and miss marks on a board.
 */
const EMBLEMS = [
  ['#f7ad3e', 'M12 4a2 2 0 1 0 .01 0M12 8v12M8 11h8M5 14c0 8 14 8 14 0'],
  ['#b79cff', 'M12 7a5 5 0 1 0 .01 0M12 4v16M4 12h16M6.3 6.3l11.4 11.4m0-11.4L6.3 17.7'],
  ['#3fd0bd', 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z'],
  ['#ff9ccb', 'M4 15h16l-3 4H7zM12 15V4l6 8h-6'],
  ['#c3d94e', 'M20 12C15 4 9 9 4 16V8c5 7 11 12 16 4M15.5 11.5h.01'],
  ['#f3dd6b', 'M8 20l2-12h4l2 12zM10 8l2-4 2 4M9 14h6M4 6l2 .5M20 6l-2 .5'],
] as const;

const COMPUTER_COLOUR = '#e8845c';

export const badgeStyles = css`
  .badge {
    display: block;
    flex: none;
    width: var(--badge-size, 34px);
    height: var(--badge-size, 34px);
    border-radius: 50%;
    forced-color-adjust: none;
  }
`;

const emblemIndexOf = (name: string): number =>
  name === UNNAMED_PLAYER
    ? 0
    : name.split('').reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % EMBLEMS.length;

/**
 * A person's badge is chosen by name, so it is the same in every game and on both devices. If both
 * names give the same badge, side 1 gets the next one.
 */
export function personBadge(names: Pair<string>, side: Side): Badge {
  const ownIndex = emblemIndexOf(names[side]);
  const index = side === 1 && ownIndex === emblemIndexOf(names[0]) ? ownIndex + 1 : ownIndex;
  const [colour, path] = EMBLEMS[index] ?? EMBLEMS[0];
  const picture = html`<svg class="badge" viewBox="-3 -3 30 30" aria-hidden="true">
    <circle cx="12" cy="12" r="15" fill=${colour} />
    <path
      d=${path}
      fill="none"
      stroke="#14202e"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>`;
  return { colour, picture };
}

/** The badge of one side of a game. A computer opponent's name is its difficulty level. */
export function badgeOf(
  { names, traits, side: ownSide }: Pick<GameView, 'names' | 'traits' | 'side'>,
  side: Side,
): Badge {
  const level = traits.opponentKind === 'computer' && side !== ownSide && levelNamed(names[side]);
  return level ? { colour: COMPUTER_COLOUR, picture: portrait(level) } : personBadge(names, side);
}
