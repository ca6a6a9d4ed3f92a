import { consume } from '@lit/context';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { BackupError } from '../../../storage/backup-file.ts';
import type { MergeOutcome } from '../../../storage/merge.ts';
import { announce, type Announcement } from '../../parts/announcement.ts';
import { AppElement } from '../../parts/app-element.ts';
import { emit } from '../../parts/emit.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { fields } from '../../parts/styles/fields.styles.ts';
import { pageStyles } from '../../parts/styles/page.styles.ts';
import { backupsContext, type Backups, type Imported } from '../../services.ts';
import { installationContext, type Installation } from '../../services.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { download, shareFile } from './save-file.ts';

/**
 * Exports all games and settings to a backup file, and imports such a file.
 *
 * @fires backup-import - a backup has been merged in
 */
@customElement('bs-backup')
export class BackupCard extends AppElement {
  @consume({ context: backupsContext })
  private backups!: Backups;

  @consume({ context: installationContext })
  private installation!: Installation;

  /** An exported backup that has not yet been saved through the system's share sheet. */
  @state() private unsaved: { readonly file: File; readonly summary: string } | undefined;
  @state() private message: Announcement | undefined;
  /** The error message, if an export or import failed. */
  @state() private errorMessage: Announcement | undefined;

  @query('input') private fileField!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    pageStyles,
    css`
      :host {
        display: block;
      }
      /* An empty live region must stay in the page, but should add no grid gap. */
      [role]:not(:has(span)) {
        position: absolute;
      }
      .message {
        overflow-wrap: anywhere;
      }
    `,
  ];

  get #busy(): boolean {
    return this.backups.progress !== undefined;
  }

  /** The card is at the bottom of the page, so a new message may be out of view. */
  protected override updated(changed: PropertyValues): void {
    if (
      (changed.has('message') || changed.has('errorMessage')) &&
      (this.message ?? this.errorMessage)
    )
      this.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const busy = this.#busy;
    return html`<section class="card">
      <h2>${t('backup.title')}</h2>
      <p id="about" class="small muted">${t('backup.about')}</p>
      ${this.installation.deletesGamesAfterAWeek ? html`<p class="small message">${t('home.expiryWarning')}</p>` : nothing}
      <div class="actions">
        <button aria-describedby="about" aria-disabled=${busy} @click=${this.#export}>
          ${t('backup.export')}
        </button>
        <button aria-disabled=${busy} @click=${this.#chooseFile}>${t('backup.import')}</button>
      </div>
      <input type="file" hidden aria-label=${t('backup.file')} @change=${this.#import} />
      ${busy ? html`<progress aria-label=${t('backup.working')} value=${this.backups.progress ?? 0}></progress>` : nothing}
      <p class="message" role="status">${announce(this.message)}</p>
      ${this.unsaved ? html`<button class="primary" @click=${this.#share}>${t('backup.save')}</button>` : nothing}
      <p class="error-message" role="alert">${announce(this.errorMessage)}</p>
    </section>`;
  }

  readonly #export = async (): Promise<void> => {
    if (this.#busy) return;
    this.message = this.errorMessage = this.unsaved = undefined;
    const { file: blob, games, unreadable, storageReadable } = await this.backups.export();
    if (!storageReadable) {
      this.errorMessage = { text: t('backup.storageUnreadable', { count: games }) };
      if (!games) return;
    }
    // The Swedish date format is year-month-day.
    const name = `battleship-${new Date().toLocaleDateString('sv')}.json`;
    const file = new File([blob], name, { type: blob.type });
    const summary = sentences(
      t('backup.exported', { count: games }),
      unreadable > 0 && t('backup.leftOut', { count: unreadable }),
    );
    if (this.installation.savesBySharing) {
      this.unsaved = { file, summary };
      await this.#share();
      return;
    }
    download(file);
    this.message = { text: sentences(summary, t('backup.downloading', { file: name })) };
  };

  readonly #share = async (): Promise<void> => {
    if (!this.unsaved) return;
    const { file, summary } = this.unsaved;
    if (!(await shareFile(file))) {
      this.message = { text: t('backup.notShared') };
      return;
    }
    this.unsaved = undefined;
    this.message = { text: sentences(summary, t('backup.shared', { file: file.name })) };
    this.focusOn('button');
  };

  readonly #chooseFile = (): void => {
    if (!this.#busy) this.fileField.click();
  };

  readonly #import = async (): Promise<void> => {
    const [file] = this.fileField.files ?? [];
    // Cleared so that choosing the same file again fires a change event.
    this.fileField.value = '';
    if (!file || this.#busy) return;
    this.message = this.errorMessage = this.unsaved = undefined;
    const imported = await this.backups.import(file);
    if (imported.ok) {
      this.message = { text: describeImport(imported.value) };
      emit(this, 'backup-import', undefined);
    } else
      this.errorMessage = { text: sentences(describeError(imported.error), t('backup.unchanged')) };
  };
}

function describeError(error: BackupError): string {
  if (error.cause === 'game') return t('backup.error.game', error);
  if (error.cause === 'setting') return t('backup.error.setting', error);
  return t(`backup.error.${error.cause}`);
}

/**
 * `extended` means that the backup had more moves than the local copy, which was brought up to
 * date. `pastGamesOutcome` is about a separate list: the games that the computer learns from.
 */
function describeImport({ games, settings, pastGamesOutcome }: Imported): string {
  const countOf = (outcomes: readonly MergeOutcome[], wanted: MergeOutcome): number =>
    outcomes.filter((outcome) => outcome === wanted).length;
  const changes = sentences(
    ...(['added', 'extended', 'already-present', 'kept-local'] as const).map((outcome) => {
      const count = countOf(games, outcome);
      return count > 0 && t(`backup.games.${outcome}`, { count });
    }),
    ...(['added', 'kept-local'] as const).map((outcome) => {
      const count = countOf(settings, outcome);
      return count > 0 && t(`backup.settings.${outcome}`, { count });
    }),
    (pastGamesOutcome === 'added' || pastGamesOutcome === 'extended') && t('backup.pastGamesAdded'),
  );
  return sentences(t('backup.imported'), changes || t('backup.nothingNew'));
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-backup': BackupCard;
  }
  interface HTMLElementEventMap {
    'backup-import': CustomEvent<undefined>;
  }
}
