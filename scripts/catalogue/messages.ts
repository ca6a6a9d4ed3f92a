// Reports messages that cannot be formatted, as they are written or as they are called.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import type * as TS from 'typescript';
import {
  descendants,
  isLiteral,
  membersOf,
  nameOf,
  objectNamed,
  stringsOf,
  ts,
} from './compiler.ts';
import { keysNamedBy } from './keys.ts';
import { fileAt, isWide, MESSAGES, type Finding, type Project } from './project.ts';
import { outsideCatalogue, wordIn } from './shown-text.ts';

type Elements = readonly MessageFormatElement[];
type Parsed = ReadonlyMap<string, Elements>;

export function checkMessages(project: Project): Finding[] {
  const { properties } = objectNamed(fileAt(project.files, MESSAGES), 'TAGS');
  const knownTags = properties.map(({ name }) => name && nameOf(name));
  const parsed = new Map<string, Elements>();
  const findings: Finding[] = [];

  for (const { key, message, node } of project.entries) {
    try {
      // The build's compiler refuses some syntax that the parser accepts.
      compile(message);
      parsed.set(key, parse(message));
    } catch (error) {
      findings.push({ node, problem: `${key} does not parse: ${(error as Error).message}` });
    }
    for (const tag of tagsIn(parsed.get(key)).filter((each) => !knownTags.includes(each))) {
      findings.push({ node, problem: `${key} has the tag <${tag}>, which rich does not know` });
    }
  }
  for (const node of [...project.files.values()].flatMap(descendants)) {
    const problems = [
      ...callProblems(project, parsed, node),
      ...keptKeyProblems(project, parsed, node),
    ];
    findings.push(...problems.map((problem) => ({ node, problem })));
  }
  return findings;
}

function callProblems(project: Project, parsed: Parsed, node: TS.Node): string[] {
  if (!ts.isCallExpression(node)) return [];
  const { checker } = project;
  const callee = formatterOf(project, node);
  if (!callee) return [];
  const [first, values] = node.arguments.map((argument) => checker.getTypeAtLocation(argument));
  if (!first) return [];
  const keyTypes =
    callee === 'textOf'
      ? membersOf(checker, first).map((message) => propertyType(checker, message, 'key'))
      : [first];
  const keys = keyTypes.flatMap((type) => stringsOf(checker, type));
  if (isWide(project, keys)) return [];
  return keys.flatMap((key) => {
    const elements = parsed.get(key) ?? [];
    if (callee !== 'rich' && tagsIn(elements).length) return [`${key} has tags, so it needs rich`];
    // The type `Message` pairs each key with its values, so tsc misses nothing there.
    if (callee === 'textOf') return [];
    return (values ? membersOf(checker, values) : [undefined])
      .flatMap((each) => valueProblems(checker, elements, each))
      .map((problem) => `${key} ${problem}`);
  });
}

/** A call with a key of a wide type says nothing, so a key is checked where it gets that type. */
function keptKeyProblems(project: Project, parsed: Parsed, node: TS.Node): string[] {
  if (!isLiteral(node)) return [];
  const { checker } = project;
  const tagged = keysNamedBy(project, node).filter((key) => tagsIn(parsed.get(key)).length);
  if (!tagged.length || !isWide(project, stringsOf(checker, checker.getContextualType(node))))
    return [];
  const call = ts.findAncestor(node, ts.isCallExpression);
  if (call && formatterOf(project, call)) return [];
  return tagged.map((key) => `${key} has tags, so it must go straight to rich`);
}

/** `t`, `rich` or `textOf`, if the call is to one of them, under whatever name. */
function formatterOf({ checker, files }: Project, call: TS.CallExpression): string | undefined {
  const declaration = checker.getTypeAtLocation(call.expression).getSymbol()?.valueDeclaration;
  if (!declaration || declaration.getSourceFile() !== files.get(MESSAGES)) return undefined;
  const name = ts.getNameOfDeclaration(declaration);
  return ['t', 'rich', 'textOf'].find((each) => name && each === nameOf(name));
}

/** For a union of keys, tsc accepts values that suit any one of them. This asks it of each. */
function valueProblems(checker: TS.TypeChecker, elements: Elements, values?: TS.Type): string[] {
  return elements.flatMap((element) => {
    const within = (inner: Elements): string[] => valueProblems(checker, inner, values);
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return within(element.children);
    const name = `{${element.value}}`;
    const type = values && propertyType(checker, values, element.value);
    if (!type || checker.isTypeAssignableTo(checker.getUndefinedType(), type)) {
      return [`needs ${name}, which this call may not pass`];
    }
    const isNumeric = element.type === TYPE.number || element.type === TYPE.plural;
    const isText = element.type === TYPE.argument || element.type === TYPE.select;
    const wanted = isNumeric ? checker.getNumberType() : checker.getStringType();
    if ((isNumeric || isText) && !checker.isTypeAssignableTo(type, wanted)) {
      return [`needs a ${checker.typeToString(wanted)} for ${name}`];
    }
    const word = element.type === TYPE.argument && wordIn(checker, type);
    if (word) return [`is given ${outsideCatalogue(word)} for ${name}`];
    if (element.type !== TYPE.select) return branchesOf(element).flatMap(within);
    const { options } = element;
    return membersOf(checker, type)
      .flatMap((member) => (member.isStringLiteral() ? [member.value] : Object.keys(options)))
      .flatMap((choice) => within((options[choice] ?? options.other)?.value ?? []));
  });
}

function propertyType(checker: TS.TypeChecker, type: TS.Type, name: string): TS.Type | undefined {
  const property = type.getProperty(name);
  return property && checker.getTypeOfSymbol(property);
}

const branchesOf = (element: MessageFormatElement): Elements[] =>
  'options' in element ? Object.values(element.options).map(({ value }) => value) : [];

const tagsIn = (elements: Elements = []): string[] =>
  elements.flatMap((element) =>
    element.type === TYPE.tag
      ? [element.value, ...tagsIn(element.children)]
      : branchesOf(element).flatMap((branch) => tagsIn(branch)),
  );
