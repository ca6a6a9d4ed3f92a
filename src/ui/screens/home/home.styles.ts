import { css } from 'lit';

export const homeStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
    width: min(100%, 30rem);
    margin-inline: auto;
    padding-block: 10px 6px;
  }
  .hero {
    --hull: #8a9cad;
    position: relative;
    display: grid;
    align-content: end;
    min-height: clamp(9rem, 100dvh - 28rem, 25rem);
    padding: 16px 20px;
    overflow: hidden;
    border-radius: 22px;
    color: #f4f9fd;
    background: #0a2742 radial-gradient(circle at 70% 20%, #17507f, #0000 75%);
    box-shadow: 0 8px 30px var(--shadow);
    isolation: isolate;
    forced-color-adjust: none;
  }
  .compact {
    min-height: clamp(4rem, 100dvh - 36.5rem, 17rem);
    padding-block: 8px 12px;
    --picture-fade: linear-gradient(0deg, #0002 5rem, #000 9rem);
  }

  .hero svg {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    scale: var(--rtl-sign) 1;
    mask: var(--picture-fade, linear-gradient(#000 58%, #0003 82%));
  }
  h1 {
    font: 700 min(11vw, 3.4rem) / 1.15 var(--display-font);
    text-shadow: 0 2px 12px #0a2742;
  }
  .hero p {
    color: #ffcf87;
    font-size: min(1rem, 4.3vw);
    text-shadow: 0 1px 8px #0a2742;
  }
  .menu,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }
  .game-actions {
    display: flex;
  }
  .game,
  .mode {
    gap: 10px;
    justify-content: start;
    padding: 6px;
    border-radius: 16px;
    font-weight: 400;
    line-height: 1.2;
    text-align: start;
  }
  :is(.game, .mode) > span {
    min-width: 0;
  }
  .game {
    flex: 1 1 11rem;
    min-width: 0;
    border: 0;
    background: none;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }
  .unreadable {
    padding: 10px 14px;
  }
  small {
    display: block;
    margin-top: 2px;
    color: var(--muted);
    font-size: 0.82rem;
  }
  small span {
    display: inline-block;
  }
  .whose-turn {
    color: var(--highlight-ink);
    font-weight: 700;
  }
  .featured-game li {
    --picture-size: 76px;
    --ink: var(--on-accent);
    --muted: var(--on-accent);
    --highlight-ink: var(--on-accent);
    border: 0;
    border-radius: 16px;
    color: var(--ink);
    background: var(--accent);
    box-shadow: 0 2px 10px var(--shadow);
  }
  .featured-game .game-actions {
    flex-direction: column;
  }
  /* The first three mode buttons have a row each. The rest share rows. */
  .mode-buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .mode {
    --picture-size: 50px;
    flex: 1 1 100%;
    border-color: var(--edge);
    box-shadow: 0 1px 4px var(--shadow);
    font-size: 1.08rem;
  }
  .mode.primary {
    --muted: var(--on-accent);
    font-weight: 400;
  }
  .mode:nth-child(n + 4) {
    --picture-size: 36px;
    flex-basis: max(8.5rem, 40%);
    gap: 7px;
    font-size: 0.85rem;
  }
  .mode:nth-child(n + 4) small {
    font-size: 0.74rem;
  }
  /* Hidden while the player's progress loads, so that the text for new players does not flash. */
  :host([loading-progress]) :is(.hero p, .mode:nth-child(n + 4) small) {
    visibility: hidden;
  }
  .secondary-buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2px;
    justify-content: center;
    font-size: 0.92rem;
  }
  /* Warns that the browser may delete the saved games. */
  .deletion-warning {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    padding-block: 0.6rem 0.1rem;
    padding-inline: 0.9rem 0.5rem;
    color: var(--highlight-ink);
    font-size: 0.9rem;
  }
  .deletion-warning p {
    flex-basis: 100%;
  }
  .offline-status {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: 1.4em;
    font-size: 0.85rem;
  }
  @media (min-width: 35rem) and (min-aspect-ratio: 1) {
    :host {
      flex: 1;
      grid-template-columns: minmax(0, 1.25fr) minmax(18.5rem, 1fr);
      gap: clamp(1rem, 3.5vw, 3.5rem);
      align-content: center;
      align-items: start;
      width: min(100%, 64rem);
    }
    .hero {
      position: sticky;
      top: 0.75rem;
      min-height: min(100dvh - 2rem, 35rem);
      padding: min(3vw, 2rem);
    }
    h1 {
      font-size: min(6vw, 3.4rem);
    }
    .menu {
      align-self: center;
    }
  }
`;
