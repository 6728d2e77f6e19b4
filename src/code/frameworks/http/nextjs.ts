import type { DefinitionNode, ImportNode, SyntaxNode } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { textExpression } from './calls.ts';
import { declaring, nameExpression } from './declare.ts';
import { JAVASCRIPT } from './javascript-routers.ts';

const ROUTE_FILE = /(?:^|\/)app\/((?:[^/]+\/)*)route\.[jt]sx?$/;
const API_PAGE = /(?:^|\/)pages\/(api\/.+)\.[jt]sx?$/;
const METHOD = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/;

/** Folders in parentheses and slots only arrange files. */
function urlOf(folders: string): string {
  return folders
    .split('/')
    .filter((folder) => !/^[(@]/.test(folder))
    .join('/');
}

function readExport(name: string, node: SyntaxNode, visit: Visit): void {
  const folders = METHOD.test(name) ? ROUTE_FILE.exec(visit.path)?.[1] : undefined;
  const page = name === 'default' ? API_PAGE.exec(visit.path)?.[1]?.replace(/\/index$/, '') : undefined;
  const path = folders ?? page;
  if (path === undefined) return;
  declaring('nextjs', { ...node, to: node.from }, visit).route({
    method: page ? 'ANY' : name,
    path: [textExpression(urlOf(path))],
    handler: nameExpression(name),
  });
}

export const nextjs: Framework = {
  name: 'nextjs',
  languages: JAVASCRIPT,
  appliesTo: /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|NextApi\w+)\b|\bres\.(?:status|json)\(/,
  on: {
    definition(node: DefinitionNode, visit) {
      if (visit.ancestors.length > 0 || !node.modifiers.includes('export')) return;
      readExport(node.modifiers.includes('default') ? 'default' : node.name, node, visit);
    },
    import(node: ImportNode, visit) {
      if (node.isReexport) for (const { alias } of node.names) readExport(alias, node, visit);
    },
  },
};
