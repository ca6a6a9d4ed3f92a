// Runs every check, and words the findings as `file:line: what is wrong`.
import type * as TS from 'typescript';
import { descendants } from './compiler.ts';
import { checkKeys } from './keys.ts';
import { checkMessages } from './messages.ts';
import { pathOf, readProject, type Finding, type Project } from './project.ts';
import { checkProse } from './prose.ts';
import { checkShownText } from './shown-text.ts';

const PLAYER_FACING = /^src\/(ui|modes|app)\//;

export function report(program: TS.Program, root: string): string[] {
  const project = readProject(program, root);
  const lines = [...checkText(project), ...checkKeys(project), ...checkMessages(project)].map(
    ({ node, position = node.getStart(), problem }) => {
      const file = node.getSourceFile();
      const { line } = file.getLineAndCharacterOfPosition(position);
      return `${pathOf(root, file)}:${line + 1}: ${problem}`;
    },
  );
  return [...new Set(lines)].sort(new Intl.Collator('en', { numeric: true }).compare);
}

function checkText({ checker, files }: Project): Finding[] {
  const nodes = [...files].flatMap(([path, file]) =>
    PLAYER_FACING.test(path) ? descendants(file) : [],
  );
  return [...nodes.flatMap((node) => checkShownText(checker, node)), ...checkProse(checker, nodes)];
}
