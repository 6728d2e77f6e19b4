import {
  type CallNode,
  calledName,
  type DefinitionNode,
  namedArgument,
  pathOf,
  positionalArguments,
  type SyntaxNode,
} from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { annotationOf, itemsOf, together } from './calls.ts';
import { controllerVisitors } from './controllers.ts';
import { declaring } from './declare.ts';
import { addResponse, argument, byName, responseVisitors } from './responses.ts';
import { readAccessRules } from './spring-security.ts';

const MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;

/** What an annotation is given with no name, or under one of the names that mean the same. */
function valuesOf(annotation: CallNode | undefined, ...names: string[]): SyntaxNode[] {
  if (!annotation) return [];
  const named = namedArgument(annotation, 'value', ...names);
  const values = named ? [named] : positionalArguments(annotation);
  return values.flatMap((value) =>
    value.kind === 'call' && calledName(value) === 'arrayOf' ? value.args : itemsOf(value),
  );
}

function methodsOf(annotation: CallNode): string[] {
  const verb = MAPPING.exec(calledName(annotation))?.[1] ?? '';
  if (verb !== 'Request') return [verb.toUpperCase()];
  const methods = itemsOf(namedArgument(annotation, 'method')).map((method) => pathOf(method).replace(/.*\./, ''));
  return methods.length > 0 ? methods : ['ANY'];
}

function statusOf(definition: DefinitionNode): SyntaxNode | undefined {
  return valuesOf(annotationOf(definition, /^ResponseStatus$/), 'code')[0];
}

function readExceptionHandler(method: DefinitionNode, visit: Visit): void {
  const annotation = annotationOf(method, /^ExceptionHandler$/);
  if (!annotation) return;
  const listed = valuesOf(annotation, 'exception').map((type) =>
    pathOf(type)
      .replace(/\.class$/, '')
      .replace(/.*\./, ''),
  );
  const taken = method.parameters.flatMap(({ types }) =>
    types.filter((type) => /Exception$|Error$|^Throwable$/.test(type)),
  );
  const status = statusOf(method);
  if (status) addResponse(status, status, [], visit);
  for (const exception of listed.length > 0 ? listed : taken)
    visit.facts.outline.errorMappings.push({ ...visit.site(method), exception });
}

const controllers = controllerVisitors({
  framework: 'spring',
  prefixOf(type) {
    const annotation = annotationOf(type, /^RequestMapping$/);
    return annotation && { annotation, paths: valuesOf(annotation, 'path') };
  },
  mappingsOf: ({ annotations }, type) =>
    annotations
      .filter((annotation) => MAPPING.test(calledName(annotation)) && !annotationOf(type, /FeignClient$/))
      .map((annotation) => ({ annotation, methods: methodsOf(annotation), paths: valuesOf(annotation, 'path') })),
  guards:
    /^(?:P(?:re|ost)Authorize|Secured|RolesAllowed|PermitAll|DenyAll)$|^(?:Requires?|Is|Has)[A-Z]|Only$|Required$/,
  statusOf,
});

export const spring: Framework = {
  name: 'spring',
  languages: ['java', 'kotlin'],
  appliesTo: /springframework|Mapping\b|ResponseEntity|HttpServletResponse|ExceptionHandler|HttpSecurity/,
  on: together(
    controllers,
    responseVisitors([
      {
        calls: /^(?:ResponseEntity|ServerResponse)\.status$|\.(?:setStatus|setStatusCode|sendError)$/,
        status: argument(0),
      },
      { calls: /^(?:ResponseEntity|ServerResponse)\.\w+$/, status: byName },
      { calls: /^ResponseEntity$/, status: argument(-1) },
      { calls: /^ProblemDetail\.forStatus\w*$|^HttpStatusEntryPoint$/, status: argument(0) },
      { calls: /\.sendRedirect$|^RedirectView$/, status: () => 302 },
    ]),
    {
      definition: readExceptionHandler,
      call(call, visit) {
        readAccessRules(call, visit);
        // Which controllers get the prefix is decided by a predicate.
        if (calledName(call) === 'addPathPrefix')
          declaring('spring', call, visit).mount({ how: 'global', prefix: [{ kind: 'opaque' }] });
      },
      member(node, visit) {
        // A method reference, as in `.map(ResponseEntity::ok)`.
        const parent = visit.ancestors.at(-1);
        if (pathOf(node) === 'ResponseEntity.ok' && parent?.kind === 'call' && parent.callee !== node)
          addResponse(node, 200, [], visit);
      },
      text(node, visit) {
        if (node.value.startsWith('redirect:')) addResponse(node, 302, [node], visit);
      },
    },
  ),
};
