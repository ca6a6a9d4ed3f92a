// Reports a literal that reads as prose, wherever it is, unless its place shows that it is a code.
import type * as TS from 'typescript';
import { isLiteral, nameOf, staticText, stringsOf, ts, type Literal } from './compiler.ts';
import { attributeBefore } from './markup.ts';
import type { Finding } from './project.ts';
import { outsideCatalogue } from './shown-text.ts';

/** A `…` stands for a `${…}`, so `${count} hits` is two words. */
const TWO_WORDS = /(^|\s)([\p{L}’']+|…)[,.:;!?]? \p{L}[\p{L}’']*[,.:;!?…]*(\s|$)/u;
const CAPITALISED_WORD = /(^|\s)\p{Lu}[\p{Ll}’']+(-\p{Ll}+)*[,.:;!?…]*(\s|$)/u;
const PATH_DATA = /^[Mm][\s\d.…-][MLHVCSQTAZmlhvcsqtaz\s\d.,…-]*$/;

/** Matches the end of whatever takes a selector, a media query, CSS, classes or a storage key. */
const TAKES_CODE = new RegExp(
  `(^|\\.)(${[
    'querySelector(All)?|query(All)?|closest|matches|selector',
    'matchMedia|media',
    'unsafeCSS|style(\\.\\w+)?|transform|easing|font',
    'class(Name|es)?|classList\\.\\w+|part',
    '(get|set|remove)Item',
  ].join('|')})$`,
);

export function checkProse(checker: TS.TypeChecker, nodes: readonly TS.Node[]): Finding[] {
  const comparedConstants = new Set(
    nodes
      .filter((node) => ts.isIdentifier(node) && isCompared(node))
      .map((node) => declarationOf(checker, node)),
  );
  return nodes.filter(isLiteral).flatMap((node) => {
    const text = staticText(node, '…');
    const isProse = (TWO_WORDS.test(text) || CAPITALISED_WORD.test(text)) && !PATH_DATA.test(text);
    if (!isProse || isCode(checker, node)) return [];
    // Such a constant keeps its literal type, so it is still reported wherever it is shown.
    if (comparedConstants.has(node.parent) && hasLiteralType(checker, node.parent)) return [];
    return [{ node, problem: outsideCatalogue(text) }];
  });
}

function isCode(checker: TS.TypeChecker, literal: Literal): boolean {
  const { parent } = literal;
  if (ts.isTaggedTemplateExpression(parent)) return /^(html|svg|css)$/.test(nameOf(parent.tag));
  if (ts.isLiteralTypeNode(parent) || isModuleName(literal)) return true;
  const value = wholeValue(literal);
  return (
    isCompared(value) ||
    isObjectKey(value) ||
    isErrorMessage(checker, value) ||
    isSettingName(checker, value) ||
    TAKES_CODE.test(destinationOf(value)) ||
    stringsOf(checker, expectedType(checker, literal)).length > 0
  );
}

/** The outermost expression whose value a literal is, or is a part of. */
function wholeValue(node: TS.Node): TS.Node {
  const { parent } = node;
  if (ts.isTemplateSpan(parent) && !ts.isTaggedTemplateExpression(parent.parent.parent)) {
    return wholeValue(parent.parent);
  }
  const isPart =
    ts.isParenthesizedExpression(parent) ||
    ts.isConditionalExpression(parent) ||
    ts.isArrayLiteralExpression(parent) ||
    ['&&', '||', '??', '+'].includes(operatorOf(parent));
  return isPart ? wholeValue(parent) : node;
}

const operatorOf = (node: TS.Node): string =>
  ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';

function isCompared({ parent }: TS.Node): boolean {
  const method = ts.isCallExpression(parent) ? parent.expression : parent;
  return (
    /^[=!]==?$/.test(operatorOf(parent)) ||
    ts.isCaseClause(parent) ||
    (ts.isPropertyAccessExpression(method) &&
      /^(includes|has|startsWith|endsWith)$/.test(nameOf(method)))
  );
}

const isObjectKey = (node: TS.Node): boolean =>
  ts.getNameOfDeclaration(node.parent as TS.Declaration) === node ||
  ts.isComputedPropertyName(node.parent) ||
  (ts.isElementAccessExpression(node.parent) && node.parent.argumentExpression === node) ||
  operatorOf(node.parent) === 'in';

const isModuleName = ({ parent }: TS.Node): boolean =>
  ts.isImportDeclaration(parent) ||
  ts.isExportDeclaration(parent) ||
  (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword);

function isErrorMessage(checker: TS.TypeChecker, { parent }: TS.Node): boolean {
  if (!ts.isCallOrNewExpression(parent)) return false;
  const made = checker.getResolvedSignature(parent)?.getReturnType();
  return ['message', 'stack'].every((name) => made?.getProperty(name));
}

/** The `name` of a `Setting` is its storage key. */
const isSettingName = (checker: TS.TypeChecker, { parent }: TS.Node): boolean =>
  ts.isPropertyAssignment(parent) &&
  nameOf(parent.name) === 'name' &&
  checker.getContextualType(parent.parent)?.getSymbol()?.name === 'Setting';

/** The attribute, function, property or variable that a value is given to. */
function destinationOf(value: TS.Node): string {
  const { parent } = value;
  if (ts.isTemplateSpan(parent)) return attributeBefore(parent);
  if (ts.isCallExpression(parent)) return parent.expression.getText();
  if (ts.isBinaryExpression(parent)) return parent.left.getText();
  return ts.hasOnlyExpressionInitializer(parent) ? nameOf(parent.name) : '';
}

/** The contextual type, but not one that a generic function has inferred from the literal itself. */
function expectedType(checker: TS.TypeChecker, literal: Literal): TS.Type | undefined {
  const value = wholeValue(literal);
  const call = value.parent;
  if (ts.isCallOrNewExpression(call) && !call.typeArguments) {
    const signature = checker.getResolvedSignature(call)?.declaration;
    const parameter = signature?.parameters[call.arguments?.indexOf(value as TS.Expression) ?? -1];
    const declared = parameter && checker.getTypeAtLocation(parameter);
    const isInferred = declared?.getSymbol()?.declarations?.[0]?.parent === signature;
    if (declared?.isTypeParameter() && isInferred) return declared;
  }
  return checker.getContextualType(literal);
}

function declarationOf(checker: TS.TypeChecker, name: TS.Node): TS.Node | undefined {
  const symbol = checker.getSymbolAtLocation(name);
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImported ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

const hasLiteralType = (checker: TS.TypeChecker, declaration: TS.Node): boolean =>
  checker.getTypeAtLocation(declaration).isStringLiteral();
