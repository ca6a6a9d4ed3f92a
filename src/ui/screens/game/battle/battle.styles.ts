import { css } from 'lit';

export const battleStyles = css`
  :host {
    flex: 1;
    display: grid;
    grid-template:
      'bar bar' auto
      'link link' auto
      'status status' auto
      'enemy enemy' auto
      'own theirs' auto
      'own yours' auto
      'form form' auto
      'controls controls' auto
      'log log' 1fr / minmax(0, 1fr) minmax(10.6rem, 1fr);
    gap: 0.2rem 0.75rem;
    width: min(100%, 40rem);
    margin-inline: auto;
    padding-bottom: 0.5rem;
  }
  /* Each has its own stacking context, so that a shot at the enemy does not repaint them. */
  bs-board.own,
  bs-fleet-list,
  bs-shot-log {
    isolation: isolate;
  }
  bs-top-bar {
    grid-area: bar;
    margin-bottom: -0.5rem;
  }
  .status {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 4;
    display: flex;
    grid-area: status;
    align-items: center;
    min-height: 3rem;
    padding: 0.15rem 0.7rem;
    border-left: 4px solid var(--control-edge);
    border-radius: 4px 10px 10px 4px;
    background: var(--surface);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  .status.your-turn {
    border-color: var(--accent);
  }
  .enemy {
    --board-height: max(18.5rem, 100dvh - 28.5rem, min(23.2rem, 100dvh - 10rem));
    grid-area: enemy;
  }
  .refusal > span {
    margin: 0 -0.55rem 0 0.6rem;
    padding: 0.15rem 0.6rem;
    font-size: 0.82rem;
  }
  .message:has(span.visually-hidden) {
    flex: none;
  }
  .status-bar {
    grid-area: link;
  }
  .own {
    --axis-label-size: 12px;
    --board-height: max(13rem, 100dvh - 58rem);
    grid-area: own;
  }
  /* .theirs and .yours are the fleet lists; .enemy and .own are the boards. */
  .theirs {
    grid-area: theirs;
    padding-top: 2px;
  }
  .yours {
    grid-area: yours;
  }
  form {
    position: sticky;
    bottom: env(safe-area-inset-bottom);
    z-index: 4;
    display: flex;
    grid-area: form;
    gap: 0.5rem;
    align-items: center;
    border-radius: 10px;
    background: var(--page);
    container-type: inline-size;
  }
  @container (max-width: 18.5rem) {
    .icon {
      display: none;
    }
  }
  form button {
    flex: none;
    padding: 0 0.75rem;
  }
  [aria-pressed='true'] {
    background: rgb(var(--heat-rgb) / 0.4);
  }
  bs-shot-log {
    --guide-text-order: -1;
    grid-area: log;
  }
  .fleet-controls {
    grid-area: controls;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  /* Where the screen has to scroll, the enemy board and the firing controls stay together. */
  @media (max-height: 46rem) {
    :host {
      --log-height: 7rem;
      grid-template-areas: 'bar bar' 'link link' 'status status' 'enemy enemy' 'form form' 'controls controls' 'own theirs' 'own yours' 'log log';
    }
  }

  /* A phone on its side: the board that is fired at keeps the whole height. */
  @media (min-width: 35rem) and (min-aspect-ratio: 5/4) {
    :host {
      --log-height: 2.2rem;
      grid-template:
        'enemy bar bar' auto
        'enemy link link' auto
        'enemy status status' auto
        'enemy form form' auto
        'enemy controls controls' auto
        'enemy own theirs' auto
        'enemy own yours' auto
        'enemy log log' 1fr / min(100dvh - 1.5rem, 46%) minmax(0, 1fr) minmax(10.6rem, 1fr);
      width: 100%;
    }
    .enemy {
      --board-height: calc(100dvh - 2.75rem);
      position: sticky;
      top: 0.25rem;
      z-index: 1;
      align-self: start;
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) and (min-aspect-ratio: 5/4) {
    :host {
      --list-font-size: 0.92rem;
      --list-line-height: 1.5;
      grid-template:
        'bar bar bar' auto
        'status status log' auto
        'enemy own log' auto
        'theirs yours log' auto
        'form controls log' auto / minmax(0, 1fr) minmax(0, 1fr) clamp(11rem, 18vw, 15rem);
      gap: 0.6rem 1.75rem;
      align-content: start;
      max-width: 92rem;
    }
    .status {
      font-size: 1.1rem;
    }
    .enemy,
    .own {
      --axis-label-size: 20px;
      --board-height: max(19rem, 100dvh - 22.5rem);
      position: relative;
      top: 0;
    }
    bs-top-bar {
      margin-bottom: -0.25rem;
    }
    .refusal > span {
      font-size: 0.95rem;
    }
    .status-bar {
      grid-area: controls;
    }
    .status-bar:has(~ .fleet-controls) {
      grid-area: 6 / 2;
      margin-top: -0.6rem;
    }
    :host([mirrored]) .enemy {
      grid-area: own;
    }
    :host([mirrored]) .own {
      grid-area: enemy;
    }
    :host([mirrored]) .theirs {
      grid-area: yours;
    }
    :host([mirrored]) .yours {
      grid-area: theirs;
    }
    :host([one-sided]) {
      --rack-font-size: 1.6em;
      grid-template-areas: 'bar bar bar' 'status status log' 'enemy own log' 'enemy theirs log' 'form . log';
      grid-template-rows: auto auto auto 1fr auto;
      flex: none;
    }
    :host([one-sided]) .theirs {
      width: 100%;
      padding: 0;
    }
    .theirs,
    .yours,
    .fleet-controls,
    .status-bar,
    form {
      justify-self: center;
      width: min(100%, max(19rem, 100dvh - 22.5rem));
      padding: 0 0 0 20px;
    }
  }
`;
