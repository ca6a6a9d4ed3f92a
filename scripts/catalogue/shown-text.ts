// Reports letters that reach a place where people read or hear them, other than from the catalogue.
import type * as TS from 'typescript';
import { isLiteral, membersOf, nameOf, staticText, stringsOf, ts } from './compiler.ts';
import { SHOWN_NAME, shownParts } from './markup.ts';
import type { Finding } from './project.ts';

const LETTER = /\p{L}/u;
const TEXT_JOINERS = ['sentences', 'commaList', 'dotList', 'andList'];

export const outsideCatalogue = (text: string): string =>
  `text outside the catalogue: ${JSON.stringify(text)}`;

export function checkShownText(checker: TS.TypeChecker, node: TS.Node): Finding[] {
  const check = (expression: TS.Expression): Finding[] => checkShownValue(checker, expression);
  if (!ts.isTaggedTemplateExpression(node)) return shownOperands(node).flatMap(check);
  if (!['html', 'svg'].includes(nameOf(node.tag))) return [];
  const { texts, expressions } = shownParts(node.template);
  return [
    ...texts.map(({ text, position }) => ({ node, position, problem: outsideCatalogue(text) })),
    ...expressions.flatMap(check),
  ];
}

/** What a node outside a template gives to the player. */
function shownOperands(node: TS.Node): readonly TS.Expression[] {
  if (ts.isPropertyAssignment(node) && nameOf(node.name) === 'text') return [node.initializer];
  if (ts.isShorthandPropertyAssignment(node) && node.name.text === 'text') return [node.name];
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
    const { left, right } = node;
    return ts.isPropertyAccessExpression(left) && SHOWN_NAME.test(nameOf(left)) ? [right] : [];
  }
  if (!ts.isCallExpression(node)) return [];
  const callee = nameOf(node.expression);
  const [first, ...rest] = node.arguments;
  if (callee === 'setAttribute' && first && SHOWN_NAME.test(nameOf(first))) return rest;
  return TEXT_JOINERS.includes(callee) ? node.arguments : [];
}

function checkShownValue(checker: TS.TypeChecker, node: TS.Expression): Finding[] {
  const operands = operandsOf(node);
  const findings = operands?.flatMap((operand) => checkShownValue(checker, operand)) ?? [];
  if (isLiteral(node)) {
    const text = staticText(node, '…');
    if (LETTER.test(text)) findings.push({ node, problem: outsideCatalogue(text) });
  } else if (!operands) {
    const word = wordIn(checker, checker.getTypeAtLocation(node));
    if (word) findings.push({ node, problem: `${outsideCatalogue(word)} can be shown here` });
  }
  return findings;
}

/** A string literal with letters that a value of this type can be, or can hold as an array. */
export const wordIn = (checker: TS.TypeChecker, type: TS.Type): string | undefined =>
  membersOf(checker, type)
    .map((member) => (checker.isArrayLikeType(member) ? member.getNumberIndexType() : member))
    .flatMap((member) => stringsOf(checker, member))
    .find((text) => LETTER.test(text));

/** The expressions that a value is made of. Its own type would be only `string` for most of these. */
function operandsOf(node: TS.Expression): readonly TS.Expression[] | undefined {
  if (ts.isParenthesizedExpression(node) || ts.isSpreadElement(node)) return [node.expression];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  if (ts.isTemplateExpression(node)) return node.templateSpans.map((span) => span.expression);
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    if (operator === '&&') return [node.right];
    if (['||', '??', '+'].includes(operator)) return [node.left, node.right];
  }
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const method = nameOf(node.expression);
    const [first] = node.arguments;
    if (method === 'join') return [node.expression.expression, ...node.arguments];
    if (method === 'map' && first && ts.isArrowFunction(first) && !ts.isBlock(first.body)) {
      return [first.body];
    }
  }
  return undefined;
}
