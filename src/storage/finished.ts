import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { CardSchema, isFinished, type Card, type Catalogue } from './catalogue.ts';
import { under, type Database } from './database.ts';

/** The cards of finished games that can be read, the latest first. */
export async function listFinished(database: Database, { unsaved }: Catalogue): Promise<Card[]> {
  const rows = await database
    .read((store) => promisifyRequest<unknown[]>(store.getAll(under('finished'))))
    .catch(() => []);
  const stored = rows.flatMap((row) => {
    const card = v.safeParse(CardSchema, row);
    return card.success ? card.output : [];
  });
  return [
    ...stored.filter(({ summary }) => !unsaved.has(summary.id)),
    ...[...unsaved.values()].filter(({ summary }) => isFinished(summary)),
  ].sort((a, b) => b.playedAt - a.playedAt);
}

/** What has been worked out from finished games and kept. It can all be worked out again. */
export const readFacts = (database: Database): Promise<unknown[]> =>
  database
    .read((store) => promisifyRequest<unknown[]>(store.getAll(under('facts'))))
    .catch(() => []);

export const keepFacts = (database: Database, all: readonly { id: string }[]): Promise<void> =>
  database
    .write((store) => {
      for (const facts of all) store.put(facts, ['facts', facts.id]);
    })
    .catch(() => undefined);
