import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ruleSetOf } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import { ruleSetLabel } from '../text/labels.ts';
import { rich, t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { markStyles } from './board/marks.styles.ts';
import { touchScreen } from './media.ts';
import './rules/rules-guide.ts';
import { controls } from './styles/controls.styles.ts';

const MARKS = ['miss', 'hit', 'sunk'] as const;
/** The keyboard shortcuts that the help lists. Each is part of a message key: `help.key.tab`. */
const KEYS = [
  'tab',
  'arrows',
  'enter',
  'p',
  'f',
  'digits',
  'r',
  'delete',
  'escape',
  'question',
] as const;

/** Explains the current game: its rules, the steps of play, the marks on cells and the shortcuts. */
@customElement('bs-help')
export class Help extends AppElement {
  @property({ attribute: false }) rules: Rules | undefined;
  /** Lists the keyboard shortcuts even on a touch screen. */
  @property({ type: Boolean }) alwaysListsShortcuts = false;

  static override styles = [
    controls,
    markStyles,
    css`
      :host,
      ol {
        display: grid;
        gap: 0.75rem;
      }
      ol {
        padding-inline-start: 1.3rem;
        list-style: decimal;
      }
      ul,
      ul li {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: center;
      }
      ul {
        gap: 0.5rem 1.25rem;
      }
      .cell {
        --cell: 34px;
        border-radius: 6px;
        background-color: var(--water);
      }
      .cell[data-mark='sunk'] {
        background-color: #2b2b30;
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 0.35rem 0.75rem;
        margin: 0;
        font-size: 0.9rem;
      }
      dd {
        margin: 0;
      }
      kbd {
        padding: 0.05rem 0.45rem;
        border: 1px solid var(--control-edge);
        border-radius: 6px;
        font: inherit;
        font-weight: 600;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { rules } = this;
    // With `rules.torpedoes` the player has a limited number of shots and no fleet. With
    // `rules.givenRounds` the game starts from a prepared position. Neither has ships to place.
    const steps = rules?.torpedoes
      ? (['fireLimitedShots'] as const)
      : (['place', 'fire', 'win'] as const).slice(rules?.givenRounds ? 1 : 0);
    return html`${
        rules
          ? html`<h3 class="caps-label">${ruleSetLabel(ruleSetOf(rules))}</h3>
              <bs-rules-guide .rules=${rules}></bs-rules-guide>`
          : nothing
      }
      <ol>
        ${steps.map((step) => html`<li>${rich(`help.${step}`)}</li>`)}
      </ol>
      <ul>
        ${MARKS.map((mark) => html`<li><span class="cell" data-mark=${mark}></span> ${t(`help.mark.${mark}`)}</li>`)}
      </ul>
      <p>${t(touchScreen.value ? 'tip.pencil.touch' : 'tip.pencil.mouse')}</p>
      <p class="muted">${t('help.saving')}</p>
      ${this.alwaysListsShortcuts || !touchScreen.value ? this.#keys() : nothing}`;
  }

  #keys(): TemplateResult {
    const { rules } = this;
    // F fires a salvo, and the digits choose a weapon. R rotates a ship or an aimed weapon. Delete
    // takes a ship off the board while placing.
    const applies = (key: (typeof KEYS)[number]): boolean => {
      if (key === 'f') return !rules || rules.firing === 'salvo';
      if (key === 'digits') return rules?.weapons !== undefined;
      if (key === 'r' && rules?.weapons) return true;
      return !rules?.torpedoes || (key !== 'r' && key !== 'delete');
    };
    return html`<h3 class="caps-label">${t('help.keys')}</h3>
      <dl>
        ${KEYS.filter(applies).map(
          (key) =>
            html`<dt><kbd>${t(`help.key.${key}`)}</kbd></dt>
              <dd>
                ${t(key === 'r' && rules?.weapons ? 'help.key.r.doesWithWeapons' : `help.key.${key}.does`)}
              </dd>`,
        )}
      </dl>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help': Help;
  }
}
