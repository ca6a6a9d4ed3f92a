// Finds the parts of an html`` or svg`` template that people read or hear.
import type * as TS from 'typescript';
import { ts } from './compiler.ts';

/** The attributes and properties whose values people read or hear, in any letter case. */
export const SHOWN_NAME =
  /^(aria-?(label|valuetext|description|roledescription|placeholder)|title|placeholder|alt|label|caption|heading|action|keys|aim-?label|text|textContent|innerText)$/i;

/** Stands for each character of a `${…}`, so that offsets in the markup are those in the source. */
const HOLE = '\0';
const NOT_TEXT = /<!--.*?-->|<style\b.*?<\/style\s*>|<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gis;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/g;
const ENTITY_OR_ESCAPE = /&#?\w+;|\\(u\{\w+\}|u\w{4}|x\w{2}|.)/g;

interface Range {
  readonly start: number;
  readonly end: number;
}

export interface ShownParts {
  /** Each run of static text that has letters, with its position in the file. */
  readonly texts: { readonly text: string; readonly position: number }[];
  readonly expressions: TS.Expression[];
}

export function shownParts(template: TS.TemplateLiteral): ShownParts {
  const spans = ts.isTemplateExpression(template) ? template.templateSpans : [];
  const offset = template.getStart() + 1;
  let markup = template.getText().slice(1, -1);
  for (const { pos, literal } of spans) {
    const start = pos - '${'.length - offset;
    const end = literal.getStart() + '}'.length - offset;
    markup = markup.slice(0, start) + HOLE.repeat(end - start) + markup.slice(end);
  }
  markup = markup.replace(ENTITY_OR_ESCAPE, ({ length }) => ' '.repeat(length));
  const ranges = shownRanges(markup);
  return {
    texts: ranges.flatMap(({ start, end }) =>
      [...markup.slice(start, end).matchAll(/\p{L}[^\0]*/gu)].map((match) => ({
        text: match[0].replace(/\s+/g, ' ').trim(),
        position: offset + start + match.index,
      })),
    ),
    expressions: spans
      .filter(({ pos }) =>
        ranges.some(({ start, end }) => start <= pos - offset && pos - offset < end),
      )
      .map(({ expression }) => expression),
  };
}

/** The attribute whose value a `${…}` is in, or the empty string. */
export function attributeBefore(span: TS.TemplateSpan): string {
  const { head, templateSpans } = span.parent;
  const earlier = templateSpans.slice(0, templateSpans.indexOf(span));
  const markup = [head.text, ...earlier.map(({ literal }) => literal.text)].join(HOLE);
  return /([\w-]+)=("[^"]*|'[^']*)?$/.exec(markup)?.[1] ?? '';
}

/** The text between the tags, and the values of the attributes that are shown. */
function shownRanges(markup: string): Range[] {
  const ranges: Range[] = [];
  let start = 0;
  for (const { 0: tag, index } of markup.matchAll(NOT_TEXT)) {
    ranges.push({ start, end: index });
    start = index + tag.length;
    if (tag.startsWith('<!--')) continue;
    for (const attribute of tag.matchAll(ATTRIBUTE)) {
      const [whole, name = '', value = ''] = attribute;
      if (!SHOWN_NAME.test(name.replace(/^\./, ''))) continue;
      const end = index + attribute.index + whole.length;
      const quote = /^["']/.test(value) ? 1 : 0;
      ranges.push({ start: end - value.length + quote, end: end - quote });
    }
  }
  return [...ranges, { start, end: markup.length }];
}
