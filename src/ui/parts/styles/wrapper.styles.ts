import { css } from 'lit';

/** For an element that only chooses which screen to show, and gives that screen all of its space. */
export const screenWrapperStyles = css`
  :host {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
`;
