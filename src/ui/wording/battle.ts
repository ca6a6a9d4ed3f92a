import {
  bothCommitted,
  dueFrom,
  outcomeOf,
  shotsDue,
  type Game,
  type Shot,
} from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import type { Cell } from '../../rules/board.ts';
import { cellName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { counted, isolated, rulesTitle } from './words.ts';

/** Whose screen it is. On a shared device nobody is "you" but the player who is to fire. */
export interface Viewpoint {
  readonly side: Side;
  readonly shared?: boolean;
}

export const nameOf = (game: Game, side: Side): string => isolated(game.header.names[side]);

export const subject = (game: Game, side: Side, viewer: Viewpoint): string =>
  viewer.shared ? nameOf(game, side) : side === viewer.side ? 'You' : 'They';

export function gameTitle(game: Game, viewer: Viewpoint): string {
  const { name, board, torpedoes } = game.header.rules;
  const opponent = viewer.shared ? 'Pass and play' : nameOf(game, otherSide(viewer.side));
  return torpedoes ? rulesTitle(name, board) : `${opponent} · ${rulesTitle(name, board)}`;
}

const sunkNames = (rules: Rules, shots: readonly Shot[]): string =>
  shots.flatMap(({ sunk }) => sunk.map(({ ship }) => shipOf(rules, ship).name)).join(' and ');

const echo = ({ distance }: Shot): string =>
  distance ? `, ${counted(distance, 'step')} from a ship` : '';

/** What a shot did, to follow the shooter's name in the log. */
export function logLine(rules: Rules, shot: Shot): string {
  const cell = cellName(rules.board, shot.cell);
  if (shot.sunk.length) return `sank the ${sunkNames(rules, [shot])} at ${cell}`;
  return `${shot.hit ? 'hit' : 'missed'} ${cell}${echo(shot)}`;
}

/** One side's latest shots in a sentence. */
function tellShots(game: Game, shots: readonly Shot[], viewer: Viewpoint): string {
  const { rules } = game.header;
  const last = shots.at(-1);
  if (!last) return '';
  const who = subject(game, last.side, viewer);
  const sunk = sunkNames(rules, shots);
  const sank =
    sunk && `sank ${viewer.shared ? 'the' : last.side === viewer.side ? 'their' : 'your'} ${sunk}`;
  if (shots.length > 1) {
    const hits = shots.filter(({ hit }) => hit).length;
    return `${who} hit ${hits} of ${shots.length}${sank ? ` and ${sank}!` : '.'}`;
  }
  const cell = cellName(rules.board, last.cell);
  return sank
    ? `${who} ${sank} at ${cell}!`
    : `${who} ${last.hit ? 'hit' : 'missed'} at ${cell}${echo(last)}.`;
}

/** The viewer's latest fire, and all that has come back since. */
export function latestNews(game: Game, viewer: Viewpoint): string {
  const { shots, header } = game;
  const at = shots.findLastIndex(({ side }) => side === viewer.side);
  const last = shots[at];
  const together = (shot: Shot): boolean =>
    header.rules.firing === 'salvo'
      ? shot.side === last?.side && shot.round === last.round
      : shot === last;
  const sinkings = game.waters[otherSide(viewer.side)].wrecks.length;
  const unlocked = last && !last.laser && sinkings >= (header.rules.laserAfter ?? Infinity);
  const earnedMoves = last?.sunk.length && sinkings === header.rules.moves?.after;
  const news = [
    tellShots(game, shots.filter(together), viewer),
    unlocked && 'Space laser unlocked! It reaches submerged ships.',
    earnedMoves && !viewer.shared && 'You may now move your fleet.',
    tellShots(game, shots.slice(at + 1), viewer),
  ];
  return news.filter(Boolean).join(' ');
}

/** Where the latest salvo struck, for a player who cannot see the board. */
export function salvoHits(game: Game, viewer: Viewpoint): string {
  const last = game.shots.at(-1);
  const hits = game.shots
    .filter(({ hit, side, round }) => hit && side === last?.side && round === last.round)
    .map(({ cell }) => cellName(game.header.rules.board, cell));
  return last && hits.length ? `${subject(game, last.side, viewer)} hit ${hits.join(', ')}.` : '';
}

export interface Status {
  /** Contains `Your turn` exactly when the viewer can fire. */
  readonly turn: string;
  readonly news: string;
}

/** What to do next, and what has happened. */
export function battleStatus(
  game: Game,
  viewer: Viewpoint,
  linkTrouble?: string,
  aimed: readonly Cell[] = [],
): Status {
  const news = latestNews(game, viewer);
  if (outcomeOf(game)) return { turn: 'The battle is over.', news };
  if (linkTrouble) return { turn: '', news: linkTrouble };
  const enemy = nameOf(game, otherSide(viewer.side));
  if (!bothCommitted(game)) return { turn: `Waiting for ${enemy}`, news: 'to place their fleet.' };
  if (game.shooter !== viewer.side) return { turn: viewer.shared ? '' : `${enemy}’s turn.`, news };
  if (dueFrom(game, viewer.side) !== 'fire') return { turn: 'Firing…', news: '' };
  const turn = viewer.shared ? `Your turn, ${nameOf(game, viewer.side)}.` : 'Your turn.';
  return { turn, news: prompt(game, aimed, news) };
}

function prompt(game: Game, aimed: readonly Cell[], news: string): string {
  const due = shotsDue(game);
  const [cell] = aimed;
  if (cell === undefined && game.header.rules.firing === 'streak' && game.shots.at(-1)?.hit)
    return `${news} Fire again.`;
  if (cell === undefined)
    return due > 1 ? `${news} Pick ${due} cells.` : news || 'Pick a cell in enemy waters to fire.';
  if (due === 1)
    return `Aiming at ${cellName(game.header.rules.board, cell)}. Tap it again to fire.`;
  return `${aimed.length} of ${due} picked. ${aimed.length < due ? 'Pick a cell again to drop it.' : 'Press Fire.'}`;
}
