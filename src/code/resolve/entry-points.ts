/** Where a program starts, or a framework calls into it. */
import { posix } from '../../base/paths.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { annotationNames, type DefinitionTable, familyOf, hasModifier, isType } from './definitions.ts';
import type { Modules } from './modules.ts';
import type { Types } from './types.ts';

/** Files that a runtime or framework loads by their place alone. */
const ENTRY_FILES: Readonly<Record<string, RegExp>> = {
  javascript:
    /^(?:[^/]+\/){0,2}(?:src\/)?(?:index|main|server|app|App|cli|worker|middleware|proxy)\.[cm]?[jt]sx?$|(?:^|\/)src\/(?:index|main|server)\.\w+$|\.config\.\w+$|(?:^|\/)(?:bin|api)\/[^/]+$(?<!src\/api\/[^/]+)|(?:^|\/)app\/(?:.*\/)?(?:page|layout|route|loading|error|not-found)\.[jt]sx?$|\/\+(?:page|layout|server)[\w.]*$/,
  python:
    /(?:^|\/)(?:main|app|application|server|run|wsgi|asgi|manage|cli|__main__|settings|urls|admin|apps|handler|lambda_function)\.py$|\/(?:management\/commands|templatetags|settings)\//,
  csharp: /(?:^|\/)(?:Program|Startup|AppHost)\.cs$/,
  swift: /(?:^|\/)main\.swift$/,
  ruby: /(?:^|\/)(?:app\/(?:controllers|jobs|mailers|channels)|config|bin)\/|(?:^|\/)(?:app|main|server)\.rb$/,
  php: /(?:^|\/)(?:routes|public|bootstrap|config|Controllers?)\/|^[^/]+\.php$/,
};
const FILE_ROUTERS = /^(?:next|expo-router|nuxt|@remix-run\/react)$/;
const ROUTED_FOLDER = /^(?:src\/)?(?:app|pages)\//;
const TEMPLATE_FOLDER = /(?:^|\/)(?:templates?|views|emails?|mail|partials|src\/app)\//i;
const SCANNED_ANNOTATION =
  /Controller$|ControllerAdvice$|Application$|^(?:Configuration|Path|WebServlet|WebFilter|Aspect|HiltAndroidApp|InstallIn|main|UIApplicationMain)$/;
const TRIGGER_ANNOTATION =
  /Mapping$|Listener$|^(?:Scheduled|PostConstruct|Bean|Function|FunctionName|Http(?:Get|Post|Put|Patch|Delete))$/;
const SCANNED_BASE =
  /Controller(?:Base)?$|Activity$|^(?:Application|AbstractValidator|I(?:Request|Notification|Command|Query)Handler|IEntityTypeConfiguration|IEndpoint\w*|ICarterModule|Endpoint\w*|Profile|PageModel|Hub)$/;
const BEAN_ANNOTATION = /^(?:Component|Service)$/;

/** The files that a package.json starts, with paths into build output taken back to the source. */
function startedByPackage(manifest: IndexedFile, modules: Modules): IndexedFile[] {
  return manifest.outline.definitions.flatMap(({ name, value }) => {
    if (value?.kind !== 'text' || !/^(?:main|module|bin|exports|scripts)(?:\.|$)/.test(name)) return [];
    const paths = value.value
      .split(/\s+/)
      .filter((word) => /\.[cm]?[jt]sx?$|^(?:\.\/)?(?:dist|build|src)\//.test(word));
    const sources = paths.flatMap((path) => [
      path,
      path.replace(/^(?:\.\/)?(?:dist|build|lib|out)\/(?:src\/)?/, 'src/'),
    ]);
    return sources.flatMap((path) => modules.imported(`./${path}`, manifest));
  });
}

function routedByPackage(manifest: IndexedFile, files: readonly IndexedFile[]): IndexedFile[] {
  if (!manifest.outline.definitions.some(({ name }) => FILE_ROUTERS.test(name.replace(/^(?:devD|d)ependencies\./, ''))))
    return [];
  const folder = manifest.path.slice(0, -'package.json'.length);
  return files.filter(
    ({ path }) =>
      path.startsWith(folder) &&
      ROUTED_FOLDER.test(path.slice(folder.length)) &&
      !/\/_?(?:components|lib|hooks|utils)\//.test(path),
  );
}

function isEntryFile(file: IndexedFile): boolean {
  const { path, outline } = file;
  if (outline.kind === 'template') {
    const isStaticPage = /\.html?$/.test(path) && !TEMPLATE_FOLDER.test(path) && !/\.component\.html$/.test(path);
    return isStaticPage || /\.(?:razor|cshtml|jsp|erb)$|\/\+[\w.]+$|\/res\/layout\//.test(path);
  }
  if (outline.kind !== 'code') return outline.kind !== 'translation' && outline.kind !== 'config';
  return (
    (ENTRY_FILES[familyOf(file)]?.test(path) ?? false) ||
    (outline.definitions[0]?.references?.includes('__name__') === true &&
      outline.definitions[0].mentions?.includes('__main__') === true)
  );
}

function isCalledByFramework(definition: Definition, types: Types): boolean {
  const { fact, file } = definition;
  if (fact.kind === 'function')
    return /^(?:main|Main)$/.test(fact.name) ? !/^(?:javascript|python)$/.test(familyOf(file)) : false;
  if (!isType(definition) || !/^(?:java|csharp|swift)$/.test(familyOf(file))) return false;
  const annotations = annotationNames(definition).map(lastName);
  if (
    annotations.some((name) => SCANNED_ANNOTATION.test(name)) ||
    fact.bases?.some((base) => SCANNED_BASE.test(base) && familyOf(file) !== 'swift')
  )
    return true;
  if (annotations.some((name) => BEAN_ANNOTATION.test(name)) && types.hasForeignBase(definition)) return true;
  return definition.children.some((method) =>
    annotationNames(method).some((name) => TRIGGER_ANNOTATION.test(lastName(name))),
  );
}

/** All that an entry module offers is there for the runtime: handlers, pages, settings, controller actions. */
function offeredBy(module: Definition): Definition[] {
  const { file, children } = module;
  const family = familyOf(file);
  if (file.outline.kind !== 'code') return [module, ...children];
  if (family === 'ruby' || family === 'php')
    return [module, ...children.filter(isType).flatMap((type) => [type, ...type.children])];
  if (family === 'python')
    return [
      module,
      ...children.filter(
        (one) =>
          (one.fact.kind === 'variable' && /settings|urls/.test(file.path)) ||
          /^(?:Command|create_app|handler|lambda_handler|\w+Config)$/.test(one.fact.name),
      ),
    ];
  return [module, ...children.filter((one) => hasModifier(one, 'export', 'default') || one.fact.name === 'default')];
}

/** With no entry point in its language, code is a library, and its public definitions are the ways in. */
function libraryEntries(table: DefinitionTable, entries: Definition[]): Definition[] {
  const started = new Set(
    entries.filter(({ file }) => !/\.config\.\w+$/.test(file.path)).map(({ file }) => familyOf(file)),
  );
  return table.all.filter((one) => {
    const { file, fact, parent } = one;
    if (file.outline.kind !== 'code' || started.has(familyOf(file)) || fact.kind === 'variable') return false;
    if (parent?.fact.kind === 'function' || hasModifier(one, 'private') || fact.name.startsWith('_')) return false;
    const needsExport = /^(?:javascript|go)$/.test(familyOf(file)) && parent?.fact.kind === 'module';
    return !needsExport || hasModifier(one, 'export', 'default');
  });
}

export function findEntryPoints(
  files: readonly IndexedFile[],
  table: DefinitionTable,
  modules: Modules,
  types: Types,
): Definition[] {
  const manifests = files.filter(({ path }) => posix.basename(path) === 'package.json');
  const entryFiles = new Set([
    ...manifests.flatMap((manifest) => [...startedByPackage(manifest, modules), ...routedByPackage(manifest, files)]),
    ...files.filter(isEntryFile),
  ]);
  const entries = [
    ...[...entryFiles].flatMap((file) => offeredBy(table.at(file, 0))),
    ...table.all.filter((definition) => isCalledByFramework(definition, types)),
  ];
  return [...entries, ...libraryEntries(table, entries)];
}
