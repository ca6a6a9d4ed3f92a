// The source and the catalogue, in the form that the checks read.
import { relative, resolve, sep } from 'node:path';
import type * as TS from 'typescript';
import { nameOf, objectNamed, ts } from './compiler.ts';

export const CATALOGUE = 'src/ui/text/en.ts';
export const TRANSLATIONS = 'src/ui/text/languages/';
export const MESSAGES = 'src/ui/text/messages.ts';

const PARTS = ['firstScreen', 'playScreens', 'secondaryScreens', 'remotePlayScreens'] as const;

export interface Entry {
  readonly key: string;
  readonly part: (typeof PARTS)[number];
  readonly message: string;
  readonly node: TS.Node;
}

export interface Project {
  readonly checker: TS.TypeChecker;
  /** The files in src but the catalogue and its translations, by their paths from the project's root. */
  readonly files: ReadonlyMap<string, TS.SourceFile>;
  readonly entries: readonly Entry[];
}

export interface Finding {
  readonly node: TS.Node;
  /** Where in the node's file, if not at the node's start. */
  readonly position?: number;
  readonly problem: string;
}

export const pathOf = (root: string, file: TS.SourceFile): string =>
  relative(root, resolve(root, file.fileName)).replaceAll(sep, '/');

export function fileAt(files: Project['files'], path: string): TS.SourceFile {
  const file = files.get(path);
  if (!file) throw new Error(`The project has no ${path}`);
  return file;
}

export function readProject(program: TS.Program, root: string): Project {
  const checker = program.getTypeChecker();
  const files = new Map(
    program
      .getSourceFiles()
      .map((file) => [pathOf(root, file), file] as const)
      .filter(
        ([path, file]) =>
          path.startsWith('src/') && !path.startsWith(TRANSLATIONS) && !file.isDeclarationFile,
      ),
  );
  const catalogue = fileAt(files, CATALOGUE);
  files.delete(CATALOGUE);
  const entries = PARTS.flatMap((part) =>
    objectNamed(catalogue, part).properties.map((node) => {
      if (!ts.isPropertyAssignment(node) || !ts.isStringLiteralLike(node.initializer)) {
        throw new Error(`An entry of ${CATALOGUE} is not a key and a string: ${node.getText()}`);
      }
      return { key: nameOf(node.name), part, message: node.initializer.text, node };
    }),
  );
  return { checker, files, entries };
}

/** Whether these are all the keys of a type such as `MessageKey` or `KeyWithoutPlaceholders`, which names none. */
export const isWide = ({ entries }: Project, keys: readonly string[]): boolean =>
  entries.every(({ key, message }) => /[{<]/.test(message) || keys.includes(key));
