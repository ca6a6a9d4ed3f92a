import { DONE, err, ok } from '../../../src/lib/result.ts';

/** A `GameStore` for tests of the loop. The real one is tested in the browser. */
export class MemoryStore {
  saves = new Map();
  summariesById = new Map();
  /** Runs before each append, to hold it up or to crash. */
  beforeAppend = async () => {};

  async create(save, summary) {
    if (this.saves.has(summary.id)) return;
    this.#put(save, summary);
  }

  async append(save, summary, added) {
    await this.beforeAppend(save);
    if (this.saves.get(summary.id)?.rows.length !== save.rows.length - added) return err('stale');
    this.#put(save, summary);
    return DONE;
  }

  async load(id) {
    return this.saves.has(id) ? ok(structuredClone(this.saves.get(id))) : err('missing');
  }

  async summaries(list) {
    return [...this.summariesById.values()].filter(({ over }) => over === (list === 'finished'));
  }

  async delete(id) {
    this.saves.delete(id);
    this.summariesById.delete(id);
    return DONE;
  }

  /** What a restart, or a backup, would find. */
  copy() {
    return Object.assign(new MemoryStore(), {
      saves: new Map(this.saves),
      summariesById: new Map(this.summariesById),
    });
  }

  outsideChanges() {
    return 0;
  }

  #put(save, summary) {
    this.saves.set(summary.id, save);
    this.summariesById.set(summary.id, summary);
  }
}
