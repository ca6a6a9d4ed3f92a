// Checks every language's messages, or those of the languages that are named:
//   node scripts/run.mjs scripts/catalogue/check-languages.ts de
import { readdirSync, readFileSync } from 'node:fs';
import { ts } from './compiler.ts';
import { CATALOGUE, TRANSLATIONS } from './project.ts';
import { checkTranslation, type Messages } from './translations.ts';

/** All the messages that a file exports. */
async function messagesIn(path: string): Promise<Messages> {
  const code = ts.transpile(readFileSync(path, 'utf8'), { target: ts.ScriptTarget.ESNext });
  const parts = (await import(`data:text/javascript,${encodeURIComponent(code)}`)) as object;
  return Object.assign({}, ...(Object.values(parts) as Messages[])) as Messages;
}

const named = process.argv.slice(2);
const translated = readdirSync(TRANSLATIONS).map((file) => file.replace(/\.ts$/, ''));
const english = await messagesIn(CATALOGUE);
for (const language of named.length ? named : ['en', ...translated]) {
  const path = language === 'en' ? CATALOGUE : `${TRANSLATIONS}${language}.ts`;
  for (const problem of checkTranslation(english, await messagesIn(path), language)) {
    console.error(`${path}: ${problem}`);
    process.exitCode = 1;
  }
}
