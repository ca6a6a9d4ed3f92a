import { html, type TemplateResult } from 'lit';
import { otherSide } from '../../../game/record.ts';
import { traitsOf } from '../../../modes/modes.ts';
import { starsOf } from '../../../review/career.ts';
import type { DatedGameFacts } from '../../../review/facts.ts';
import { icon } from '../../parts/art/icons.ts';
import { badgeOf } from '../../parts/badge.ts';
import { dotList, formatTimeOrDate } from '../../text/format.ts';
import { gameLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';

/** One finished game in the history's list, with buttons to review it and to delete it. */
export function gameRow(
  game: DatedGameFacts,
  review: () => void,
  remove: () => void,
): TemplateResult {
  // `playedOut` is true if the game was played to its end, not resigned or abandoned.
  const { result, names, side, shots, playedOut, hints } = game;
  const traits = traitsOf(game.mode);
  const label = gameLabel(traits, game);
  // When two people played on one device, "won" would be ambiguous, so the winner is named.
  const outcome =
    traits.playedByDeviceOwner || result === 'abandoned'
      ? t(`history.${result}`)
      : t('history.wonBy', { name: names[result === 'won' ? 0 : 1] });
  const details = dotList([
    starsOf(game) > 0 && t('mission.stars', { count: starsOf(game) }),
    playedOut && traits.playedByDeviceOwner && t('history.shots', { count: shots }),
    !playedOut && result !== 'abandoned' && t('history.byResignation'),
    // `notRevealed` is set until the opponent's last message, which reveals their fleet, arrives.
    game.notRevealed && result !== 'abandoned' && t('history.notRevealed'),
    // `unverifiable` marks a mode in which a player could have looked at the other's fleet.
    traits.unverifiable === true && t('challenge.onTrust'),
    hints > 0 && t('history.hints', { count: hints }),
    // A date is not broken over two lines.
    formatTimeOrDate(game.playedAt).replaceAll(' ', '\u00a0'),
  ]);
  return html`<li>
    ${badgeOf({ names, traits, side }, otherSide(side)).picture}
    <button class="game" @click=${review}>
      <strong><span class="visually-hidden">${t('history.review')} </span>${label}</strong>
      <small
        ><b class=${result === 'won' && traits.playedByDeviceOwner ? 'won' : ''}>${outcome}</b> ·
        ${details}</small
      >
    </button>
    <button
      class="quiet"
      ?hidden=${traits.singleAttempt === true}
      aria-label=${t('save.deleteGame', { game: dotList([label, formatTimeOrDate(game.playedAt)]) })}
      title=${t('common.delete')}
      @click=${remove}
    >
      ${icon('bin')}
    </button>
  </li>`;
}
