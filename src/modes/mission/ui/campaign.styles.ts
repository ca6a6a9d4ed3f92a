import { css } from 'lit';

export const campaignStyles = css`
  :host {
    display: grid;
    grid-template: 'bar' auto 'chart' auto 'briefing' auto / minmax(0, 1fr);
    align-content: start;
    width: min(100%, 30rem);
    margin-inline: auto;
  }
  bs-top-bar {
    position: sticky;
    top: 0;
    z-index: 1;
    grid-area: bar;
    padding-inline-end: 10px;
    background: var(--page);
  }
  .briefing {
    position: sticky;
    bottom: 6px;
    z-index: 1;
    grid-area: briefing;
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem 0.6rem;
    align-items: end;
    margin-block: 8px 6px;
    padding: 0.7rem 0.9rem;
    box-shadow: 0 0 24px #0007;
    font-size: 0.92rem;
  }
  .briefing > :nth-child(-n + 2) {
    flex-basis: 100%;
  }
  h2 {
    font: 700 1.3rem/1.2 var(--display-font);
  }
  .goals {
    flex: 10 1 auto;
    font-size: 0.82rem;
  }
  .briefing button,
  .locked-note {
    flex: 1 1 5.5rem;
    min-height: 50px;
  }
  .locked-note {
    font-size: 0.82rem;
    line-height: 1.2;
  }
  .chart {
    --line: #bfe4ff14 0 1px, #0000 0;
    position: relative;
    grid-area: chart;
    container-type: inline-size;
    overflow: hidden;
    border-radius: 16px;
    background:
      linear-gradient(var(--line)) 0 0 / 100% 60px,
      linear-gradient(90deg, var(--line)) 50% 0 / 60px 100%,
      linear-gradient(#1668a4, #124f82 35%, #0d3760 70%, #061a30);
    forced-color-adjust: none;
  }
  .chart > svg {
    display: block;
  }
  text {
    fill: #e6f4ff;
    font: italic 19px var(--display-font);
    letter-spacing: calc(0.06em * var(--letter-spacing));
    text-anchor: middle;
  }
  li {
    position: absolute;
    width: 29cqw;
    translate: -50% -6.5cqw;
  }
  li button {
    --badge-size: 100%;
    --empty-star: #bfe4ffaa;
    flex-direction: column;
    gap: 0.5cqw;
    width: 100%;
    padding: 0;
    border: 0;
    color: #fff;
    background: none;
    font-size: 3.5cqw;
    line-height: 1.1;
    /* Clear of the top bar and the briefing. */
    scroll-margin-block: 7rem 20rem;
  }
  .chart li button:hover {
    box-shadow: none;
  }
  li button:focus-visible {
    outline-color: #fff;
  }
  .name {
    text-shadow:
      0 0 4px #061a30,
      0 1px 2px #061a30;
  }
  .buoy {
    display: grid;
    place-items: center;
    width: 13cqw;
    height: 13cqw;
    border: 0.7cqw solid #fff;
    border-radius: 50%;
    color: #12263a;
    background: #f4f9fd;
    box-shadow: 0 2px 6px #0008;
    font: 700 5.4cqw/1 var(--display-font);
  }
  .won .buoy {
    background: #ffb648;
  }
  .locked {
    color: #d5e6f5;
    font-weight: 400;
  }
  .locked .buoy {
    border: 0.5cqw dashed #bfe4ffaa;
    color: #d5e6f5;
    background: #0d3760;
    box-shadow: none;
  }
  .locked .badge {
    opacity: 0.55;
  }
  [aria-pressed='true'] .buoy {
    outline: 1cqw solid #ffb648;
    outline-offset: 0.7cqw;
  }
  /* With little height or a large font, a briefing that stayed in view would hide the chart. */
  @media (max-height: 32rem) {
    :host {
      grid-template-areas: 'bar' 'briefing' 'chart';
    }
    bs-top-bar,
    .briefing {
      position: static;
    }
  }
  @media (min-width: 40rem) {
    :host {
      grid-template: 'bar bar' auto 'chart briefing' auto / minmax(0, 1.25fr) minmax(18rem, 1fr);
      column-gap: 1.2rem;
      align-items: start;
      width: min(100%, 56rem);
      padding-bottom: 1rem;
    }
    .briefing {
      position: sticky;
      inset: 56px auto auto;
      margin: 0;
      padding: 1rem 1.1rem;
      box-shadow: none;
      font-size: 1rem;
    }
    li button {
      scroll-margin-block: 7rem;
    }
  }
`;
