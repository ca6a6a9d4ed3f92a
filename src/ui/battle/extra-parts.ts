import { html, nothing } from 'lit';
import type { Order } from '../../rules/orders.ts';
import type { Play } from '../services.ts';

// The parts of the battle's screen that only some games have.

/** Whether a shared device lies between its players, and so must show neither fleet. */
export const isOnTheTable = ({ shared, game }: Play): boolean => shared && !game.header.rules.moves;

export async function loadPartsFor(play: Play): Promise<void> {
  const { torpedoes, moves } = play.game.header.rules;
  await Promise.all([
    (play.friend ?? play.shared) && import('../placing/muster-screen.ts'),
    play.shared && import('../passing/cover.ts'),
    play.friend && import('../friend/link-bar.ts'),
    torpedoes && import('../torpedo/torpedo-rack.ts'),
    torpedoes && import('../rule-sets/rules-guide.ts'),
    moves && import('../rule-sets/helm.ts'),
    isOnTheTable(play) && import('../passing/peek.ts'),
  ]);
}

/** What the player can do with their own fleet: look at it, or move it. */
export function fleetControls(
  play: Play,
  order: Order,
  onKey: (key: KeyboardEvent) => void,
  onOrder: (chosen: CustomEvent<Order>) => void,
): unknown {
  const { fleet } = play;
  if (isOnTheTable(play)) return html`<bs-peek class="helm" .play=${play}></bs-peek>`;
  if (!fleet?.rules.moves) return nothing;
  return html`<bs-helm
    class="helm"
    .fleet=${fleet}
    .order=${order}
    @order-choose=${onOrder}
    @keydown=${onKey}
  ></bs-helm>`;
}
