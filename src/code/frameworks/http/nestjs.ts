import {
  type CallNode,
  calledName,
  type DefinitionNode,
  namedArgument,
  pathOf,
  type SyntaxNode,
} from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { annotationOf, isFunction, itemsOf, together } from './calls.ts';
import { controllerVisitors } from './controllers.ts';
import { declaring } from './declare.ts';
import { JAVASCRIPT, methodOf } from './javascript-routers.ts';

const VERB = /^(?:Get|Post|Put|Patch|Delete|Head|Options|All)$/;
const NO_GUARD =
  /Api\w+|Controller|HttpCode|Header|Redirect|Render|Get|Post|Put|Patch|Delete|Head|Options|All|Injectable|Module|Catch/;

function pathsOf(annotation: CallNode): SyntaxNode[] {
  const [first] = annotation.args;
  return itemsOf(first?.kind === 'record' ? namedArgument(annotation, 'path') : first);
}

function statusOf(method: DefinitionNode): SyntaxNode | undefined {
  const redirect = annotationOf(method, /^Redirect$/);
  if (redirect) return redirect.args[1] ?? { kind: 'number', value: 302, from: redirect.from, to: redirect.to };
  return annotationOf(method, /^HttpCode$/)?.args[0];
}

const controllers = controllerVisitors({
  framework: 'nestjs',
  prefixOf(type) {
    const annotation = annotationOf(type, /^Controller$/);
    return annotation && { annotation, paths: pathsOf(annotation) };
  },
  mappingsOf: ({ annotations }, type) =>
    annotations
      .filter((annotation) => VERB.test(calledName(annotation)) && annotationOf(type, /^Controller$/))
      .map((annotation) => ({
        annotation,
        methods: [methodOf(calledName(annotation).toLowerCase())],
        paths: pathsOf(annotation),
      })),
  // Any decorator of the project's own may apply a guard.
  guards: new RegExp(`^(?!(?:${NO_GUARD.source})$)`),
  statusOf,
  defaultStatus: (method) => (method === 'POST' ? 201 : undefined),
});

function readSetUp(call: CallNode, visit: Visit): void {
  const name = calledName(call);
  const declare = declaring('nestjs', call, visit);
  if (name === 'setGlobalPrefix') {
    const except = itemsOf(namedArgument(call, 'exclude')).map(
      (item) => namedArgument({ ...call, args: [item] }, 'path') ?? item,
    );
    declare.mount({ how: 'global', prefix: declare.all(call.args.slice(0, 1)), except: declare.all(except) });
  } else if (name === 'useGlobalGuards') declare.mount({ how: 'global', middleware: declare.all(call.args) });
  else if (name === 'enableVersioning') declare.mount({ how: 'global', child: visit.express(call) });
  // Modules can put prefixes and middleware over their controllers, in ways that are not followed.
  else if (pathOf(call.callee) === 'RouterModule.register')
    declare.mount({ how: 'global', prefix: [{ kind: 'opaque' }] });
  else if (name === 'forRoutes') declare.mount({ how: 'global', middleware: [visit.express(call)] });
}

function readFilter(type: DefinitionNode, visit: Visit): void {
  const annotation = annotationOf(type, /^Catch$/);
  const handler = type.body?.find((member) => isFunction(member) && member.name === 'catch');
  if (!annotation || !handler) return;
  for (const caught of annotation.args) {
    const exception = pathOf(caught).split('.').at(-1) ?? '';
    visit.facts.outline.errorMappings.push({ ...visit.site(annotation), exception, handler: visit.express(handler) });
  }
}

export const nestjs: Framework = {
  name: 'nestjs',
  languages: JAVASCRIPT,
  appliesTo: /@nestjs\/|@Controller\(/,
  on: together(controllers, {
    call: readSetUp,
    definition: readFilter,
    record(node, visit) {
      const entry = (name: string): SyntaxNode | undefined =>
        node.items.flatMap((item) => (item.kind === 'pair' && item.name === name ? [item.value] : []))[0];
      const token = entry('provide');
      if (!token || pathOf(token) !== 'APP_GUARD') return;
      const declare = declaring('nestjs', node, visit);
      declare.mount({ how: 'global', middleware: declare.all([entry('useClass') ?? entry('useExisting') ?? token]) });
    },
  }),
};
