/** For frameworks whose routes are annotated methods of a class. */
import { type CallNode, calledName, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import type { Visit, Visitors } from '../framework.ts';
import { declaring } from './declare.ts';
import { addResponse } from './responses.ts';

export interface Mapping {
  annotation: CallNode;
  methods: string[];
  /** Alternatives. With none, the route is at the class's own path. */
  paths: SyntaxNode[];
}

export interface ControllerDialect {
  framework: string;
  /** The class's path, where an annotation gives one. */
  prefixOf(type: DefinitionNode): Omit<Mapping, 'methods'> | undefined;
  mappingsOf(method: DefinitionNode, type: DefinitionNode): Mapping[];
  /** The annotations that run before a method, or restrict who may call it. */
  guards: RegExp;
  /** The status that a method's annotation gives to its success. */
  statusOf?(method: DefinitionNode): SyntaxNode | undefined;
  defaultStatus?(method: string): number | undefined;
}

export function controllerVisitors(dialect: ControllerDialect): Visitors {
  const guardsOf = ({ annotations }: DefinitionNode): CallNode[] =>
    annotations.filter((annotation) => dialect.guards.test(calledName(annotation)));

  function readClass(type: DefinitionNode, visit: Visit): void {
    const prefix = dialect.prefixOf(type);
    if (prefix) {
      const declare = declaring(dialect.framework, prefix.annotation, visit);
      for (const path of prefix.paths.length > 0 ? prefix.paths : [undefined])
        declare.mount({ how: 'own', router: 'this', prefix: declare.all([path]) });
    }
    for (const guard of guardsOf(type))
      declaring(dialect.framework, guard, visit).mount({
        how: 'use',
        router: 'this',
        middleware: [visit.express(guard)],
      });
  }

  function readMethod(node: DefinitionNode, type: DefinitionNode, visit: Visit): void {
    const mappings = dialect.mappingsOf(node, type);
    const stated = mappings.length > 0 ? dialect.statusOf?.(node) : undefined;
    if (stated) addResponse(stated, stated, [], visit);
    const guards = guardsOf(node);
    for (const { annotation, methods, paths } of mappings) {
      const lines = [annotation, ...guards];
      const [from, to] = [Math.min(...lines.map((one) => one.from)), Math.max(...lines.map((one) => one.to))];
      const declare = declaring(dialect.framework, { kind: 'group', items: [], from, to }, visit);
      const common = { router: 'this', handler: visit.express(node), middleware: declare.all(guards) };
      for (const method of methods) {
        const value = dialect.defaultStatus?.(method);
        const status = stated ? visit.express(stated) : value ? { kind: 'number' as const, value } : undefined;
        for (const path of paths.length > 0 ? paths : [undefined])
          declare.route({ ...common, method, path: declare.all([path]), status });
      }
    }
  }

  return {
    definition(node, visit) {
      const parent = visit.ancestors.at(-1);
      if (node.role === 'class') readClass(node, visit);
      else if (node.role === 'function' && parent?.kind === 'definition' && parent.role === 'class')
        readMethod(node, parent, visit);
    },
  };
}
