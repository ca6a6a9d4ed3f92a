// The TypeScript compiler, and the questions that several checks ask of it.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as TS from 'typescript';

/** Loaded from the project and not bundled, because it looks for its `lib` files beside itself. */
export const ts = createRequire(resolve('package.json'))('typescript') as typeof TS;

export type Literal = TS.StringLiteralLike | TS.TemplateExpression;

export const isLiteral = (node: TS.Node): node is Literal =>
  ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);

/** A literal's text, with `hole` in place of each `${…}`. */
export const staticText = (node: Literal, hole: string): string =>
  ts.isTemplateExpression(node)
    ? [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join(hole)
    : node.text;

export function descendants(root: TS.Node): TS.Node[] {
  const nodes: TS.Node[] = [];
  const visit = (node: TS.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  root.forEachChild(visit);
  return nodes;
}

/** The last name in `name`, `a.b.name` or `'name'`, and otherwise the empty string. */
export function nameOf(node: TS.Node): string {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isMemberName(node) || ts.isStringLiteral(node) ? node.text : '';
}

/** The members of a union, or the type itself. A type parameter stands for its constraint. */
export function membersOf(checker: TS.TypeChecker, type: TS.Type): TS.Type[] {
  const known = checker.getBaseConstraintOfType(type) ?? type;
  return known.isUnion() ? known.types : [known];
}

/** The string literals among a type's members. */
export const stringsOf = (checker: TS.TypeChecker, type: TS.Type | undefined): string[] =>
  (type ? membersOf(checker, type) : []).flatMap((member) =>
    member.isStringLiteral() ? [member.value] : [],
  );

/** The object literal in a file's top-level `const name = {…}`. */
export function objectNamed(file: TS.SourceFile, name: string): TS.ObjectLiteralExpression {
  const declaration = file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find((each) => nameOf(each.name) === name);
  const object = declaration && descendants(declaration).find(ts.isObjectLiteralExpression);
  if (!object) throw new Error(`${file.fileName} has no object named ${name}`);
  return object;
}
