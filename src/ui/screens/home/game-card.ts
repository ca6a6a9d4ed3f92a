import { html, nothing, type TemplateResult } from 'lit';
import { otherSide } from '../../../game/record.ts';
import { friendIn, ownSide } from '../../../match/players.ts';
import type { Summary } from '../../../match/store.ts';
import { isOpenedButNotPlayed, modeOf, traitsOf } from '../../../modes/modes.ts';
import type { Listing } from '../../../storage/game-listings.ts';
import { icon } from '../../parts/art/icons.ts';
import { boardThumbnail } from '../../parts/art/board-thumbnail.ts';
import type { UnfinishedGame } from '../../services.ts';
import { formatTimeOrDate } from '../../text/format.ts';
import { gameLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';

export type CardAction = 'resume' | 'resign' | 'delete';

/** Whether the player has placed a fleet or, in a game with a friend, either side has. */
const hasPlacedFleet = ({ placed, players }: Summary): boolean =>
  friendIn(players) ? placed.includes(true) : placed[ownSide(players)];

/**
 * Whether the home screen lists a game: from when a fleet is placed (or, in a game with no fleet to
 * place, from the first shot) until it ends. An unreadable game is always listed.
 */
export const isListed = ({ summary: { value: game } }: Listing): boolean =>
  !game || (hasPlacedFleet(game) && !isOpenedButNotPlayed(game) && !game.over);

/**
 * The name of the player whose turn it is, if two people share the device. `due[side]` is true
 * while the game is waiting for that side.
 */
export const currentPlayerName = (game: Summary): string | undefined =>
  traitsOf(modeOf(game).kind).opponentKind === 'same-device'
    ? game.names[game.due[0] ? 0 : 1]
    : undefined;

/** An unfinished game on the home screen, with buttons to resume, resign and delete it. */
export function gameCard(
  listing: UnfinishedGame,
  act: (action: CardAction) => void,
): TemplateResult {
  const { summary, playedAt, status, waitsFor } = listing;
  const when = playedAt ? formatTimeOrDate(playedAt) : '';
  const iconButton = (action: 'resign' | 'delete', label: string): TemplateResult =>
    html`<button
      class="quiet"
      aria-label=${label}
      title=${t(`common.${action}`)}
      @click=${act.bind(undefined, action)}
    >
      ${icon(action === 'resign' ? 'flag' : 'bin')}
    </button>`;

  if (!summary.ok)
    return html`<li class="card">
      <p class="game unreadable">
        <strong>${t(`save.${summary.error}.heading`)}</strong>
        <small>${t(`save.${summary.error}.advice`)}</small>
        <small>${when}</small>
      </p>
      ${iconButton('delete', when ? t('home.deleteUnreadableFrom', { when }) : t('home.deleteUnreadable'))}
    </li>`;

  const labelValues = { game: labelOf(summary.value) };
  const { board, enemyMarks = '' } = summary.value;
  const [progress, ships] = describeProgress(summary.value);
  return html`<li class="card">
    <button class="game" @click=${act.bind(undefined, 'resume')}>
      ${boardThumbnail(board.cols, enemyMarks, board.rows)}
      <span
        ><strong>${t('home.resume', labelValues)}</strong>
        <small
          >${waitsFor ? t(`home.awaits.${waitsFor}`) : html`<span>${progress} ·</span> <span>${ships}</span>`}</small
        >
        <small
          ><span class="whose-turn">${describeTurn(summary.value, status)}</span> · ${when}</small
        ></span
      >
    </button>
    <div
      class="game-actions"
      ?hidden=${traitsOf(modeOf(summary.value).kind).singleAttempt === true}
    >
      ${waitsFor ? nothing : iconButton('resign', t('home.resignGame', labelValues))}
      ${iconButton('delete', t('save.deleteGame', labelValues))}
    </div>
  </li>`;
}

export function labelOf(game: Summary): string {
  const opponent = game.names[otherSide(ownSide(game.players))];
  const mode = modeOf(game);
  return gameLabel(traitsOf(mode.kind), { ...game, ...mode, opponent });
}

/**
 * Two short texts: the round or the torpedoes left, and the ships left. `torpedoes` is the number
 * of shots left in a solo game, and otherwise `null`. In a game that starts from a prepared
 * position, `givenRounds` counts the rounds that set it up.
 */
function describeProgress(game: Summary): [string, string] {
  const { players, afloat, round, givenRounds = 0, torpedoes } = game;
  const [own, enemy] = [afloat[ownSide(players)], afloat[otherSide(ownSide(players))]];
  return [
    torpedoes === null || traitsOf(modeOf(game).kind).presetRules
      ? t('home.round', { round: round - givenRounds })
      : t('home.torpedoesLeft', { count: torpedoes }),
    torpedoes === null ? t('home.shipsLeft', { own, enemy }) : t('home.targetsLeft', { enemy }),
  ];
}

function describeTurn(game: Summary, status: UnfinishedGame['status']): string {
  if (status) return t(status);
  const name = currentPlayerName(game);
  if (name) return t('home.namedTurn', { name });
  return t(game.due[ownSide(game.players)] ? 'home.yourTurn' : 'home.theirTurn');
}
