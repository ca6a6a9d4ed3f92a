import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { sameBoard, type Board } from '../../../rules/board.ts';
import { CLASSIC, CUSTOM, offersMaps, RULE_SETS } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { CUSTOM_RULES } from '../../setup.ts';
import { ruleSetLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import { boardThumbnail } from '../art/board-thumbnail.ts';
import { badgeStyles } from '../badge.ts';
import { emit } from '../emit.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import './board-size.ts';
import { choiceCards, type Choice } from './choice-cards.ts';
import './fleet-editor.ts';
import { mapChoices } from './map-choices.ts';
import type { RulesForm } from './rules-form.ts';
import { pickerStyles } from './rules-picker.styles.ts';

/**
 * A rule set's main feature, as a one-line description and a thumbnail. The thumbnail is `cols`
 * cells wide, with one character for each cell: `(=>` a ship, `o` a miss, `x` a hit, `+` aimed at,
 * `-` known to be empty, `^` land and `.` water.
 */
function descriptionAndThumbnail(rules: Rules): [description: string, cols: number, cells: string] {
  const { board, fleet, firing, touching, refire } = rules;
  if (rules === CUSTOM) return [t('rules.about.custom'), 4, '(==>....(>+.....'];
  if (rules.weapons) return [t('rules.about.weapons'), 3, '+^+.+.+.+'];
  // `refire` lets a cell be fired at again. Only the Deep Water rule set has it.
  if (refire) return [t('rules.about.deep'), 3, '.+.(=>o..'];
  if (firing === 'salvo') return [t('rules.about.salvo'), 3, '+.+.+.+.+'];
  if (!touching) return [t('rules.about.apart'), 3, '----x----'];
  return sameBoard(board, CLASSIC.board)
    ? [t('rules.about.classic', { count: fleet.length }), 3, 'o..(x>..o']
    : [t('rules.about.quick'), 2, '(>ox'];
}

/**
 * The contents of the Game options dialog: the rule sets, the editor for custom rules, the game mode's
 * extra choices, the maps and the board size.
 *
 * @fires options-done - Done was pressed, and the rules can be played
 */
@customElement('bs-rules-picker')
export class RulesPicker extends AppElement {
  @property({ attribute: false }) form!: RulesForm;
  @property({ attribute: false }) extraChoices: (() => unknown) | undefined;

  static override styles = [controls, fields, badgeStyles, pickerStyles];

  protected override render(): TemplateResult {
    const { editedRules } = this.form;
    return html`${choiceCards(
        t('rules.label'),
        RULE_SETS.map((rules) => this.#card(rules)),
      )}
      ${editedRules.name === CUSTOM.name ? html`<bs-fleet-editor .rules=${editedRules} @rules-change=${this.#onEdit}></bs-fleet-editor>` : nothing}
      ${this.extraChoices?.()}
      ${offersMaps(editedRules) ? mapChoices(editedRules.board, this.#chooseMap) : nothing}
      <bs-board-size .form=${this.form}>
        <button class="primary" @click=${this.#done}>${t('common.done')}</button>
      </bs-board-size>`;
  }

  #card(rules: Rules): Choice {
    const [description, cols, cells] = descriptionAndThumbnail(rules);
    const isChosen = rules.name === this.form.editedRules.name;
    const name = ruleSetLabel(rules.name);
    return {
      picture: boardThumbnail(cols, cells),
      name,
      description,
      isChosen,
      choose: this.#choose.bind(this, rules),
    };
  }

  /**
   * Switches to a rule set. A board that the player has changed is kept, unless the new rule set's
   * own board differs from the classic one.
   */
  #choose(rules: Rules): void {
    this.#saveIfCustom();
    const { name, board } = this.form.editedRules;
    const defaultBoard = RULE_SETS.find((each) => each.name === name)?.board ?? board;
    const keepsBoard = !sameBoard(board, defaultBoard) && sameBoard(rules.board, CLASSIC.board);
    const savedCustomRules = rules === CUSTOM ? this.settings.get(CUSTOM_RULES) : undefined;
    const newBoard = savedCustomRules?.board.islands ? savedCustomRules.board : rules.board;
    this.form.propose({ ...(savedCustomRules ?? rules), board: keepsBoard ? board : newBoard });
  }

  readonly #chooseMap = (board: Board): void => {
    this.#edit({ ...this.form.editedRules, board });
  };

  #edit(rules: Rules): void {
    this.form.propose(rules);
    this.#saveIfCustom();
  }

  #saveIfCustom(): void {
    if (this.form.editedRules.name === CUSTOM.name)
      void this.settings.set(CUSTOM_RULES, this.form.storableRules);
  }

  readonly #onEdit = ({ detail: rules }: CustomEvent<Rules>): void => {
    this.#edit(rules);
  };

  readonly #done = (): void => {
    if (this.form.reportValidity()) emit(this, 'options-done', undefined);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-picker': RulesPicker;
  }
  interface HTMLElementEventMap {
    'options-done': CustomEvent<undefined>;
  }
}
