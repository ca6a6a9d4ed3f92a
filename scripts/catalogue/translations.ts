// Compares a translation with the English catalogue.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';

export type Messages = Readonly<Record<string, string>>;

type Elements = readonly MessageFormatElement[];

/** No number that the game shows is larger, so the plural forms for millions are not needed. */
const LARGEST_COUNT = 200;
/** This many English words in a row are a sentence left in English. */
const WORDS_IN_COMMON = 4;
/** Words that stay in Latin letters in every language: keys, formats and the names of other things. */
const KEPT_WORDS =
  /^(Tab|Enter|Esc|Escape|Home|End|Delete|Shift|Space|JSON|UTF|WebRTC|VPN|https|lan|Safari|iPhone)$/;

const flatten = (elements: Elements): MessageFormatElement[] =>
  elements.flatMap((element) => [element, ...branchesOf(element).flatMap(flatten)]);

function branchesOf(element: MessageFormatElement): Elements[] {
  if (element.type === TYPE.tag) return [element.children];
  return 'options' in element ? Object.values(element.options).map(({ value }) => value) : [];
}

/** What a message is given and which tags it has, such as `number count`, `select who=you` and `tag b`. */
function placeholdersOf(elements: Elements): Set<string> {
  return new Set(
    flatten(elements).flatMap((element) => {
      if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
      const { value: name } = element;
      if (element.type === TYPE.tag) return `tag ${name}`;
      if (element.type === TYPE.argument) return `text ${name}`;
      if (element.type === TYPE.select)
        return Object.keys(element.options).map((option) => `select ${name}=${option}`);
      const isPercent =
        element.type === TYPE.number && /percent/.test(JSON.stringify(element.style));
      return `${isPercent ? 'percent' : 'number'} ${name}`;
    }),
  );
}

/** The forms that a plural which shows its number lacks. A form such as `=1` covers its own number. */
function missingForms(elements: Elements, language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return flatten(elements).flatMap((element) => {
    if (element.type !== TYPE.plural) return [];
    const { options } = element;
    const showsNumber = flatten(options.other?.value ?? []).some(({ type }) => type === TYPE.pound);
    const forms = [...Array(LARGEST_COUNT).keys()]
      .filter((count) => !(`=${count}` in options))
      .map((count) => rules.select(count));
    return showsNumber ? [...new Set(forms)].filter((form) => !(form in options)) : [];
  });
}

const wordsOf = (elements: Elements): string[] =>
  flatten(elements).flatMap((element) =>
    element.type === TYPE.literal ? (element.value.match(/[\p{L}\p{M}’]+/gu) ?? []) : [],
  );

/** Some words of the English that the translation still has. */
function englishLeft(
  english: Elements,
  translated: Elements,
  language: string,
): string | undefined {
  const source = wordsOf(english).filter((word) => word.length > 1 && !KEPT_WORDS.test(word));
  const words = wordsOf(translated);
  if (new Intl.Locale(language).maximize().script !== 'Latn')
    return words.find((word) => word.length > 2 && source.includes(word));
  // Another language may share a word with English, such as Sonar.
  const length = Math.max(2, Math.min(WORDS_IN_COMMON, source.length));
  const text = ` ${words.filter((word) => word.length > 1).join(' ')} `;
  return source
    .slice(0, source.length - length + 1)
    .map((_, start) => source.slice(start, start + length))
    .filter((run) => new Set(run).size > 1)
    .map((run) => run.join(' '))
    .find((run) => text.includes(` ${run} `));
}

function problemsWith(english: string, translated: string, language: string): string[] {
  let elements: Elements;
  try {
    compile(translated);
    elements = parse(translated);
  } catch (error) {
    return [`does not parse: ${(error as Error).message}`];
  }
  const [wanted, found] = [placeholdersOf(parse(english)), placeholdersOf(elements)];
  const left = language !== 'en' && englishLeft(parse(english), elements, language);
  // A number that only chooses an English word's ending is not needed in every language.
  const isShown = (name: string): boolean =>
    /#|, number/.test(english) || !name.startsWith('number');
  // A language may tell apart more of a select's values than English does.
  const isKnown = (name: string): boolean =>
    wanted.has(name) || wanted.has(name.replace(/=.*/, '=other'));
  return [
    ...[...wanted]
      .filter((name) => !found.has(name) && isShown(name))
      .map((name) => `lacks the ${name}`),
    ...[...found].filter((name) => !isKnown(name)).map((name) => `has an unknown ${name}`),
    ...missingForms(elements, language).map((form) => `lacks the plural form ${form}`),
    ...(left ? [`is left in English: ${left}`] : []),
  ];
}

/** One line for each fault. English itself can be checked too, for its plural forms. */
export function checkTranslation(
  english: Messages,
  messages: Messages,
  language: string,
): string[] {
  return Object.keys({ ...english, ...messages }).flatMap((key) => {
    const [source, translated] = [english[key], messages[key]];
    if (source === undefined) return `${key} is not in the English catalogue`;
    if (translated === undefined) return `${key} is missing`;
    return problemsWith(source, translated, language).map((problem) => `${key} ${problem}`);
  });
}
