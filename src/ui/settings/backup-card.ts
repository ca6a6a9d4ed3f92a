import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { announce, type Announcement } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { fields } from '../parts/fields.styles.ts';
import { pageStyles } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import type { Backups } from '../services.ts';
import { tellExport, tellFault, tellImport } from '../wording/backup.ts';

/** How long a download is given to begin before its file is let go. */
const DOWNLOAD_MS = 60_000;

/**
 * Exports everything to a file, and imports one.
 *
 * @fires backup-import - a backup has been merged in
 */
@customElement('bs-backup')
export class BackupCard extends Screen {
  @state() private share: number | undefined;
  @state() private news: Announcement | undefined;
  @state() private refusal: Announcement | undefined;

  @query('input') private picker!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    pageStyles,
    css`
      [role]:not(:has(span)) {
        margin-top: -0.6rem;
      }
      .message {
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const busy = this.share !== undefined;
    return html`<section class="card">
      <h2>Backup</h2>
      <p id="about" class="small muted">
        One file holds your games, your settings and the Admiral’s notes. It includes the hidden
        fleets of unfinished games, so keep it from your opponents. Importing adds to what is here,
        and removes nothing.
      </p>
      <div class="actions">
        <button aria-describedby="about" aria-disabled=${busy} @click=${this.#export}>
          Export
        </button>
        <button aria-disabled=${busy} @click=${this.#pick}>Import</button>
      </div>
      <input type="file" hidden aria-label="Backup file" @change=${this.#import} />
      ${busy ? html`<progress aria-label="Working" value=${this.share ?? 0}></progress>` : nothing}
      <p class="message" role="status">${announce(this.news)}</p>
      <p class="refusal" role="alert">${announce(this.refusal)}</p>
    </section>`;
  }

  async #work(
    task: (backups: Backups, progress: (done: number, all: number) => void) => Promise<void>,
  ): Promise<void> {
    if (this.share !== undefined) return;
    this.share = 0;
    this.news = this.refusal = undefined;
    try {
      const backups = await (await this.services.games.archive()).backups();
      await task(backups, (done, all) => (this.share = Math.round((100 * done) / all) / 100));
    } finally {
      this.share = undefined;
    }
  }

  readonly #export = (): Promise<void> =>
    this.#work(async (backups, progress) => {
      const { file, games, unreadable } = await backups.export(progress);
      // Swedish writes dates as year, month, day.
      const download = `battleship-${new Date().toLocaleDateString('sv')}.json`;
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(URL.revokeObjectURL.bind(URL, href), DOWNLOAD_MS);
      this.news = { text: tellExport(games, unreadable, download) };
    });

  readonly #pick = (): void => {
    if (this.share === undefined) this.picker.click();
  };

  readonly #import = async (): Promise<void> => {
    const [file] = this.picker.files ?? [];
    // Otherwise choosing the same file again would be no change.
    this.picker.value = '';
    if (!file) return;
    await this.#work(async (backups, progress) => {
      const imported = await backups.import(file, progress);
      if ('fault' in imported) this.refusal = { text: tellFault(imported) };
      else {
        this.news = { text: tellImport(imported) };
        emit(this, 'backup-import', undefined);
      }
    });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-backup': BackupCard;
  }
  interface HTMLElementEventMap {
    'backup-import': CustomEvent<undefined>;
  }
}
