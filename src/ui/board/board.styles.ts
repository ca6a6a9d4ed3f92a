import { css } from 'lit';

/** The board fills the host's width, up to a height of `--board-height`. */
export const boardStyles = css`
  :host {
    --label: 18px;
    display: block;
    container-type: inline-size;
  }
  .frame {
    --fit: min(
      (100cqw - var(--label) - 2px) / var(--cols),
      (var(--board-height, 100cqw) - var(--label) - 2px) / var(--rows),
      64px
    );
    --cell: var(--zoom, var(--fit));
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
  }
  .caption {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    min-height: 20px;
    padding-left: var(--label);
    white-space: nowrap;
  }
  h2 {
    flex: 1;
  }
  :host([active]) h2 {
    color: var(--message);
  }
  .caption button {
    min-height: 34px;
    padding: 0 0.6rem;
  }
  .viewport {
    display: grid;
    grid-template: var(--label) auto / var(--label) max-content;
    padding: 0 2px 2px 0;
    color: var(--muted);
    user-select: none;
    -webkit-user-select: none;
  }
  .zoomed .viewport {
    max-height: var(--board-height, 100cqw);
    overflow: auto;
    overscroll-behavior: contain;
    scroll-padding: var(--label) 0 0 var(--label);
  }
  .labels {
    position: sticky;
    z-index: 2;
    display: flex;
    font-size: clamp(7px, var(--cell) * 0.62, 12px);
    font-weight: 600;
    letter-spacing: -0.04em;
  }
  .zoomed .labels {
    background: var(--page);
  }
  .labels span {
    display: grid;
    flex: 0 0 var(--cell);
    place-content: center;
    min-width: 0;
    min-height: 0;
  }
  .corner {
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
    overflow: hidden;
    border-radius: 6px;
    background:
      linear-gradient(var(--water-grid) 1px, #0000 0) 0 0 / 100% var(--cell),
      linear-gradient(90deg, var(--water-grid) 1px, #0000 0) 0 0 / var(--cell) 100%,
      radial-gradient(circle at 35% 25%, var(--water), var(--water-deep));
    box-shadow: 0 0 0 1px var(--control-edge);
    transition: box-shadow 0.2s;
    forced-color-adjust: none;
  }
  :host([active]) .sea {
    box-shadow: 0 0 0 2px var(--message);
  }
  [role='grid'] {
    position: relative;
    touch-action: manipulation;
  }
  .zoomable [role='grid'] {
    touch-action: pan-x pan-y;
  }
  [role='row'] {
    display: flex;
  }
  .cell:focus-visible {
    border-radius: 6px;
    outline-offset: -3px;
  }
  :host([gesture='drag']) [data-ship] {
    cursor: grab;
    touch-action: none;
  }
  @media (hover: hover) {
    :host([gesture='fire']) [data-mark='unknown']:hover {
      background: var(--water-grid);
      cursor: crosshair;
    }
  }
`;
