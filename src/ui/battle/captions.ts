import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.ts';
import type { Side } from '../../game/record.ts';
import type { Play } from '../services.ts';
import { nameOf } from '../wording/battle.ts';
import './fleet-list.ts';

/** On a shared device a board or a fleet goes by its owner's name. */
export const captionFor = (play: Play, side: Side, what: string): string =>
  play.shared ? `${nameOf(play.game, side)}’s ${what}` : '';

export function fleetList(play: Play, game: Game, side: Side): TemplateResult | typeof nothing {
  const { rules } = game.header;
  const own = side === play.side;
  if (own && rules.torpedoes) return nothing;
  return html`<bs-fleet-list
    class=${own ? 'yours' : 'theirs'}
    label=${captionFor(play, side, 'fleet') || (own ? 'Your fleet' : 'Their fleet')}
    ?grouped=${rules.fleet.length > 5 && !rules.torpedoes}
    .fleet=${rules.fleet}
    .wrecks=${game.waters[side].wrecks}
  ></bs-fleet-list>`;
}
