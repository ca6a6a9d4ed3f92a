import { css } from 'lit';

export const homeStyles = css`
  :host {
    display: grid;
    gap: 1.25rem;
    align-content: start;
    width: min(100%, 30rem);
    margin-inline: auto;
    padding-block: 0.75rem 1rem;
  }
  .hero {
    --hull: #8a9cad;
    position: relative;
    display: grid;
    align-content: end;
    height: clamp(17rem, 42dvh, 23rem);
    padding: 1.1rem 1.4rem;
    overflow: hidden;
    border-radius: 22px;
    color: #f4f9fd;
    background: #0a2742 radial-gradient(circle at 70% 20%, #17507f, #0000 75%);
    box-shadow: 0 8px 30px var(--shadow);
    isolation: isolate;
    forced-color-adjust: none;
  }
  .compact {
    height: 8rem;
  }
  .compact svg {
    opacity: var(--compact-picture-opacity, 0.3);
  }
  .hero svg {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
    mask: linear-gradient(#000 58%, #0003 82%);
  }
  h1 {
    font: 700 clamp(2.2rem, 11vw, 3.4rem) / 1.15 var(--display-font);
  }
  .hero p {
    color: #ffcf87;
    font-size: min(1rem, 4.3vw);
  }
  .menu,
  section,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  .menu {
    gap: 1.25rem;
  }
  /* The unfinished games scroll, so that the new-game buttons stay near. The bottom edge fades. */
  ul {
    max-height: max(15.5rem, 100dvh - 31rem);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  ul:has(:nth-child(3).card) {
    padding-bottom: 1.5rem;
    mask: linear-gradient(#000 calc(100% - 2rem), #0000);
  }
  li {
    display: flex;
    align-items: center;
    padding-right: 0.25rem;
  }
  .game {
    flex: 1;
    display: grid;
    gap: 1px;
    justify-content: stretch;
    min-width: 0;
    padding: 0.65rem 0.25rem 0.65rem 0.9rem;
    border: 0;
    border-radius: 13px;
    background: none;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }
  small {
    color: var(--muted);
    font-size: 0.85rem;
  }
  small span {
    display: inline-block;
  }
  .turn {
    color: var(--message);
    font-weight: 600;
  }
  .mode {
    min-height: 58px;
    border-radius: 14px;
    font-size: 1.15rem;
  }
  .other-modes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .other-modes .mode {
    padding: 0;
    font-size: 1rem;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    justify-content: center;
  }
  .week-limit {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    padding: 0.6rem 0.5rem 0.1rem 0.9rem;
    color: var(--message);
    font-size: 0.9rem;
  }
  .week-limit p {
    flex-basis: 100%;
  }
  .offline {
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
      --compact-picture-opacity: 1;
      position: sticky;
      top: 0.75rem;
      height: min(100dvh - 2rem, 35rem);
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
