// Reports keys that are unused, repeated, or in the wrong part of the catalogue.
import { posix } from 'node:path';
import type * as TS from 'typescript';
import { descendants, isLiteral, stringsOf, ts, type Literal } from './compiler.ts';
import { fileAt, isWide, type Finding, type Project } from './project.ts';

const MAIN = 'src/app/main.ts';
const MODE_ENTRY = /^src\/modes\/[^/]+\/index\.ts$/;
const FRIEND_FOLDERS = ['src/modes/friend/', 'src/modes/challenge/', 'src/ui/parts/friends/'];

const isForFriends = (path: string): boolean =>
  FRIEND_FOLDERS.some((folder) => path.startsWith(folder));

export function checkKeys(project: Project): Finding[] {
  const { entries, files } = project;
  const keysIn = (wanted: string): Set<string> =>
    new Set(entries.filter(({ part }) => part === wanted).map(({ key }) => key));
  const early = keysIn('firstScreen');
  const late = keysIn('playScreens');
  const forFriends = keysIn('remotePlayScreens');
  // The app finds these by their folders' names.
  const modeEntries = [...files.keys()].filter(
    (path) => MODE_ENTRY.test(path) && !isForFriends(path),
  );
  const later = keysIn('secondaryScreens');
  const firstDownload = reachedModules(project, [MAIN], () => false);
  const beforeLater = reachedModules(
    project,
    [MAIN, ...modeEntries],
    (call) => !loadsLaterScreens(call.parent),
  );
  const used = new Set<string>();
  const findings: Finding[] = [];

  for (const [path, file] of files) {
    for (const node of descendants(file).filter(isLiteral)) {
      for (const key of keysNamedBy(project, node)) {
        used.add(key);
        if (forFriends.has(key) && !isForFriends(path))
          findings.push({
            node,
            problem: `${key} is in remotePlayScreens, which only ${FRIEND_FOLDERS.join(', ')} may use`,
          });
        if (beforeLater.has(path) && later.has(key))
          findings.push({
            node,
            problem: `${key} is in secondaryScreens, but this module can be imported without it`,
          });
        if (firstDownload.has(path) && late.has(key) && !early.has(key)) {
          findings.push({
            node,
            problem: `${key} is in playScreens, but ${MAIN} loads this module`,
          });
        }
      }
    }
  }
  for (const { key, part, node } of entries) {
    if (!used.has(key)) findings.push({ node, problem: `${key} is not used` });
    if (part === 'firstScreen') continue;
    if (early.has(key)) findings.push({ node, problem: `${key} is also in firstScreen` });
    // Only modules that load `remotePlayScreens` may use it, so a notice can be there too.
    else if (key.startsWith('notice.') && part !== 'remotePlayScreens') {
      findings.push({ node, problem: `${key} is a notice, so it must be in firstScreen` });
    }
  }
  return findings;
}

/** The strings that a literal can be, any of which may be a key. */
export function keysNamedBy(project: Project, node: Literal): string[] {
  if (!ts.isTemplateExpression(node)) return [node.text];
  if (ts.isTaggedTemplateExpression(node.parent)) return [];
  const keys = stringsOf(project.checker, project.checker.getTypeAtLocation(node));
  return isWide(project, keys) ? [] : keys;
}

const loadsLaterScreens = (node: TS.Node): boolean =>
  ts.isArrowFunction(node)
    ? loadsLaterScreens(node.parent)
    : ts.isCallExpression(node) &&
      ['withMessages', 'importAfterTranslations'].includes(node.expression.getText()) &&
      ["'secondaryScreens'", "'remotePlayScreens'"].includes(node.arguments[0]?.getText() ?? '');

const isImportCall = (node: TS.Node): node is TS.CallExpression =>
  ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;

/** The paths of the modules that the app reaches by static imports, and by the `import()` calls that `follows` accepts. */
function reachedModules(
  { files }: Project,
  from: readonly string[],
  follows: (call: TS.CallExpression) => boolean,
): Set<string> {
  const paths = new Set(from);
  for (const path of paths) {
    const file = fileAt(files, path);
    const calls = descendants(file).filter(isImportCall).filter(follows);
    for (const specifier of [
      ...file.statements.map(importedModule),
      ...calls.map((call) => call.arguments[0]),
    ]) {
      if (!specifier || !ts.isStringLiteral(specifier)) continue;
      const imported = posix.join(posix.dirname(path), specifier.text);
      if (files.has(imported)) paths.add(imported);
    }
  }
  return paths;
}

/** With `verbatimModuleSyntax`, `import { type A }` still loads its module. `import type` does not. */
function importedModule(statement: TS.Statement): TS.Expression | undefined {
  if (ts.isExportDeclaration(statement) && !statement.isTypeOnly) return statement.moduleSpecifier;
  if (!ts.isImportDeclaration(statement)) return undefined;
  const typeOnly = statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
  return typeOnly ? undefined : statement.moduleSpecifier;
}
