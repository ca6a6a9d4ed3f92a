// Shared by the cards on the result screen that depend on earlier games, such as new medals.
import { css } from 'lit';
import type { GameFacts } from '../../review/facts.ts';
import type { History } from '../services.ts';

/**
 * The games that finished before the game with this id, the earliest first. If the id is not in
 * the history yet, returns all the games.
 */
export async function gamesBefore(history: History, id: string): Promise<readonly GameFacts[]> {
  const { games } = await history.load();
  const index = games.findIndex((game) => game.id === id);
  return index < 0 ? games : games.slice(0, index);
}

/** For an element that renders a live region, and later may render a card in it. */
export const resultCardStyles = css`
  :host {
    display: contents;
  }
  /* An empty live region must stay in the page, but should add no grid gap. */
  [aria-live]:not(:has(.card)) {
    position: absolute;
  }
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
    align-items: center;
    padding-block: 0.6rem;
    padding-inline: 0.9rem 0.6rem;
    font-size: 0.9rem;
    text-align: start;
  }
`;
