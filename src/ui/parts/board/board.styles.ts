import { css } from 'lit';

/**
 * The board fills the host's width, up to a height of `--board-height`. `--cell` is a cell's width,
 * and `--labels` is the thickness of the strips of row letters and column numbers.
 */
export const boardStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .frame {
    --labels: var(--axis-label-size, 18px);
    --fitted-cell: min(
      (100cqw - var(--labels) - 3px) / var(--cols),
      (var(--board-height, 100cqw) - var(--labels) - 3px) / var(--rows),
      64px
    );
    --cell: var(--zoomed-cell, var(--fitted-cell));
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
  }
  /* The browser keeps the painting of an isolated part, so a shot does not repaint these. */
  .caption,
  .labels {
    isolation: isolate;
  }
  /* It is above a zoomed board's labels, which would cover its buttons' focus rings. */
  .caption {
    position: relative;
    z-index: 4;
    display: flex;
    gap: 0 5px;
    align-items: center;
    width: 0;
    min-width: max(100%, min(100cqw, 11rem));
    min-height: var(--caption-height, 20px);
    padding-left: var(--labels);
    white-space: nowrap;
  }
  :host([gesture='fire']) .zoomable .caption {
    min-width: max(100%, min(100cqw, 22rem));
  }
  h2 {
    flex: 1 1 auto;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  h2.caps-label {
    line-height: 1;
    letter-spacing: calc(0.05em * var(--letter-spacing, 1));
  }
  :host(.active) h2 {
    color: var(--ink);
  }
  :host([inert]) .caption {
    display: none;
  }
  .caption button {
    min-height: 28px;
    margin-top: -4px;
    padding: 0 min(0.6rem, 2cqw);
  }
  ::slotted([slot='over']) {
    unicode-bidi: plaintext;
  }
  /* The board is not mirrored in right-to-left languages, so a cell such as B7 stays in place. */
  .viewport {
    direction: ltr;
    justify-content: safe center;
    display: grid;
    grid-template: var(--labels) auto / var(--labels) max-content;
    padding: 0 3px 3px 0;
    color: var(--muted);
    user-select: none;
    -webkit-user-select: none;
  }
  /* A zoomed board keeps its height, except that a low one may grow into a square. */
  .zoomed .viewport {
    max-height: max(
      var(--rows) * var(--fitted-cell) + var(--labels) + 3px,
      min(var(--board-height, 100cqw), 100cqw)
    );
    overflow: auto;
    overscroll-behavior: contain;
    scroll-padding: var(--labels) 0 0 var(--labels);
  }
  .labels {
    display: flex;
    font-size: clamp(7px, var(--cell) * 0.62, min(12px, var(--labels) - 2px));
    font-weight: 600;
    letter-spacing: -0.04em;
  }
  .zoomed .labels {
    position: sticky;
    z-index: 2;
    background: var(--page);
  }
  .labels span {
    display: grid;
    flex: 0 0 var(--cell);
    place-content: center;
    min-width: 0;
    min-height: 0;
  }
  /* Large boards have two-digit column numbers, which need wider cells. */
  .zoomable {
    --min-cell-for-all-numbers: 16px;
  }
  /* Small cells show only every fifth label. Multiplying by 99 makes the size jump from 1em to 0. */
  .numbers span:not(:nth-child(5n)) {
    font-size: clamp(0px, (var(--cell) - var(--min-cell-for-all-numbers, 11px)) * 99, 1em);
  }
  .letters span:not(:nth-child(5n + 1)) {
    font-size: clamp(0px, (var(--cell) - 8px) * 99, 1em);
  }
  .zoomed .corner {
    inset: 0;
    z-index: 3;
  }
  .numbers {
    top: 0;
  }
  .letters {
    left: 0;
    flex-direction: column;
  }
  .sea {
    position: relative;
    grid-area: 2 / 2;
    isolation: isolate;
    overflow: hidden;
    border-radius: 6px;
    background: var(--sea);
    forced-color-adjust: none;
    -webkit-touch-callout: none;
  }
  .waves {
    position: absolute;
    inset: -30px;
    z-index: -2;
    background: var(--waves-picture) 0 0 / calc(var(--cell) * 7);
  }
  /* Steps of under a pixel look smooth, and need a tenth of the frames of continuous motion. */
  .moving {
    animation: swell 8s steps(48) infinite alternate;
  }
  /* A running animation adds to the cost of each frame, including the one that shows a shot. */
  .moving[data-paused] {
    animation-play-state: paused;
  }
  /* On a small board the waves' motion is not visible, and each animation adds to the cost of a frame. */
  @container (max-width: 15rem) {
    .moving {
      animation: none;
    }
  }
  @keyframes swell {
    from {
      transform: translate(-18px, -6px);
    }
    to {
      transform: translate(18px, 8px);
    }
  }
  ::slotted([slot='over']) {
    z-index: 3;
    grid-area: 2 / 2;
    pointer-events: none;
  }
  /*
   * The active board's outline. It lies mostly inside the sea, to stay clear of the labels. As a
   * separate layer, it can change without repainting the cells.
   */
  .viewport::after {
    content: '';
    grid-area: 2 / 2;
    border-radius: 6px;
    outline: 3px solid var(--player-colour, var(--accent));
    outline-offset: -2px;
    opacity: 0;
    will-change: opacity;
    pointer-events: none;
    forced-color-adjust: none;
  }
  :host(.active) .viewport::after {
    opacity: 1;
  }
  .layer {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
  .drawing {
    display: block;
    width: 100%;
    height: 100%;
  }
  .grid-lines {
    stroke: var(--water-grid);
    vector-effect: non-scaling-stroke;
    shape-rendering: crispEdges;
  }
  [role='grid'] {
    position: relative;
    touch-action: manipulation;
  }
  /* In a layer of their own, the marks are not drawn again when a ring or the crosshair changes. */
  :host([gesture='fire']) [role='grid'] {
    will-change: transform;
    contain: layout paint;
  }
  .zoomable [role='grid'] {
    touch-action: pan-x pan-y;
  }
  [role='row'] {
    display: flex;
    width: calc(var(--cols) * var(--cell));
    height: var(--cell);
    contain: strict;
  }
  /* Wider than the latest shot's frame, which is drawn over it. */
  .cell:focus-visible {
    --ring-width: max(3px, var(--cell) * 0.15);
    border-radius: 22%;
    outline: var(--ring-width) solid #ffc45c;
    outline-offset: calc(var(--ring-width) * -1);
  }
  :host([gesture='drag']) [data-ship] {
    cursor: grab;
    touch-action: none;
  }
  @container (max-width: 11rem) {
    :host([gesture='fire']) .caption {
      flex-wrap: wrap;
    }
    h2.caps-label {
      font-size: 0.6rem;
      letter-spacing: 0;
    }
  }

  @media (hover: hover) {
    :host([gesture='fire']) [data-mark='unknown']:hover {
      background-color: #ffffff38;
      cursor: crosshair;
    }
  }
`;
