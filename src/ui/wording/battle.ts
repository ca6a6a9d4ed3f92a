import { bothCommitted, dueFrom, outcomeOf, type Game, type Shot } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import type { Board, Coordinate } from '../../rules/board.ts';
import { cellName, makeCoordinate, rowName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import type { LinkState } from '../services.ts';
import { LINK_TROUBLES } from './friends.ts';
import { boardSize, isolated } from './words.ts';

export const NOT_NOW = 'You cannot fire yet.';
export const ALREADY_FIRED = 'Space is already selected.';

const validRange = ({ rows, cols }: Board): string =>
  `Rows are A to ${rowName(rows - 1)} and columns 1 to ${cols}.`;

export function offBoard(board: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < 26;
  const name = hasLetter ? makeCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return `${name} is outside the playing field. ${validRange(board)}`;
}

export function notACell({ rows, cols }: Board): string {
  const example = makeCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return `Type a row letter and a column number, such as ${example}.`;
}

const sunkNames = (rules: Rules, shot: Shot): string =>
  shot.sunk.map(({ ship }) => shipOf(rules, ship).name).join(' and ');

/** What a shot did, to follow the shooter's name in the log. */
export function logLine(rules: Rules, shot: Shot): string {
  const cell = cellName(rules.board, shot.cell);
  if (shot.sunk.length) return `sank the ${sunkNames(rules, shot)} at ${cell}`;
  return `${shot.hit ? 'hit' : 'missed'} ${cell}`;
}

function tellShot(rules: Rules, shot: Shot, viewer: Side): string {
  const [who, whose] = shot.side === viewer ? ['You', 'their'] : ['They', 'your'];
  const cell = cellName(rules.board, shot.cell);
  if (shot.sunk.length) return `${who} sank ${whose} ${sunkNames(rules, shot)} at ${cell}!`;
  return `${who} ${shot.hit ? 'hit' : 'missed'} at ${cell}.`;
}

export interface Status {
  /** Contains `Your turn` exactly when the viewer can fire. */
  readonly turn: string;
  readonly news: string;
}

/** What to do next, and what has happened since the viewer last fired. */
export function battleStatus(game: Game, viewer: Side, link: LinkState = 'connected'): Status {
  const { rules, names } = game.header;
  const since = game.shots.findLastIndex((shot) => shot.side === viewer);
  const news = game.shots
    .slice(Math.max(since, 0))
    .map((shot) => tellShot(rules, shot, viewer))
    .join(' ');
  if (outcomeOf(game)) return { turn: 'The battle is over.', news };
  if (link !== 'connected') return { turn: '', news: LINK_TROUBLES[link] };
  const enemy = isolated(names[otherSide(viewer)]);
  if (!bothCommitted(game)) return { turn: `Waiting for ${enemy}`, news: 'to place their fleet.' };
  if (dueFrom(game, viewer) === 'fire')
    return { turn: 'Your turn.', news: news || 'Pick a cell in enemy waters to fire.' };
  if (game.shooter === viewer) return { turn: 'Firing…', news: '' };
  return { turn: `${enemy}’s turn.`, news };
}

const FIRING: Record<Rules['firing'], string> = {
  single: 'Each side fires one shot a turn.',
  streak: 'A hit earns another shot.',
  salvo: 'Each side fires one shot for each of its ships afloat.',
};

export const rulesInForce = (rules: Rules): string[] => [
  `The board is ${boardSize(rules.board)}.`,
  FIRING[rules.firing],
  rules.touching ? 'Ships may touch.' : 'Ships may not touch, even at a corner.',
  'A hit does not say which ship it is. A sinking does.',
  'The first to sink the whole enemy fleet wins.',
];
