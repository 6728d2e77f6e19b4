/** Which files hold no source, going by their names. content-rules.ts settles what a name leaves open. */
import type { Folder } from './folder.ts';

const BY_NAME: readonly (readonly [reason: string, pattern: RegExp])[] = [
  [
    'secrets',
    /^\.env(?!.*\.(example|sample|template|dist|defaults)$)(\.|rc$|$)|(?<!example|sample)\.env$|\.(pem|key|p12|pfx|jks|keystore)$/,
  ],
  [
    'secrets',
    /^(secrets?|credentials)\.(json|ya?ml|toml|properties)$|^service-?account.*\.json$|adminsdk.*\.json$|^(google-services\.json|GoogleService-Info\.plist|(local|key)\.properties|\.npmrc)$/i,
  ],
  [
    'lock files',
    /\.(lock|lockb|lockfile)$|[-.]lock\.(json|ya?ml|hcl)$|^(npm-shrinkwrap\.json|go\.sum|go\.work\.sum|Package\.resolved)$/,
  ],
  [
    'tests',
    /\.(test|spec|e2e|e2e-spec|int-spec|cy|stories|story|mocks?|fixtures?|steps)\.[cm]?[jt]sx?$|\.(snap|feature)$/,
  ],
  [
    'tests',
    /_test\.(go|py|dart|rb|exs|rs|cc|cpp|ts)$|_spec\.(rb|lua)$|^(conftest|tests)\.py$|\.mocks\.dart$|^mock_.*\.go$|_mocks?\.go$/,
  ],
  [
    'tests',
    /^((jest|vitest|playwright|cypress|karma|wdio)[.-](config|conf|setup|e2e|workspace)\b|setupTests\.|test-setup\.|phpunit\.xml|pytest\.ini)/,
  ],
  [
    'generated',
    /\.(g|freezed|gr|gen|pb|pbenum|pbjson|pbgrpc|pbserver|chopper)\.dart$|\.(g|g\.i|designer|generated|AssemblyInfo)\.cs$|ModelSnapshot\.cs$/i,
  ],
  [
    'generated',
    /\.(pb|pb\.gw|gen)\.(go|swift|cc|h)$|^zz_generated|_pb2(_grpc)?\.pyi?$|_pb\.(js|d\.ts|ts|rb)$|[._](generated|gen)\.(go|[jt]sx?|swift|kt)$/,
  ],
  [
    'generated',
    /^(GeneratedPluginRegistrant\.|generated_plugin|next-env\.d\.ts$|(gradlew|mvnw)(\.bat|\.cmd)?$|gradle-wrapper\.|\.pnp\.)|_snapshot\.json$/,
  ],
  ['built', /[.-](min|bundle|chunk)\.(m?js|css)$|\.(map|tsbuildinfo|pyc|class)$/],
  [
    'vendored',
    /^(jquery([.-](ui|slim|validate|\d[\d.]*))*\.js|bootstrap(-\d[\d.]*)?\.css|(modernizr|popper|normalize)(-\d[\d.]*)?\.(js|css))$/,
  ],
  [
    'API descriptions',
    /(^|[.-])(openapi|swagger|asyncapi)([.-].*)?\.(json|ya?ml)$|\.postman_\w+\.json$|\.(http|rest|bru|raml|apib|har)$/i,
  ],
  ['documents', /\.(md|mdx|mdc|markdown|rst|adoc|asciidoc|txt|pdf|docx?|xlsx?|pptx?|odt|rtf|tex|puml|mmd|drawio)$/i],
  ['documents', /^(README|LICEN[CS]E|COPYING|NOTICE|CHANGELOG|AUTHORS|CODEOWNERS)(-\w+)?$/],
  [
    'tooling',
    /^(specproof\.ya?ml|\.mcp\.json|opencode\.jsonc?|\.(eslint|prettier|stylelint|markdownlint|golangci).*)$/,
  ],
];

/** `a.js` beside `a.ts` or `a.js.map`, `a.css` beside `a.scss`, and `a.d.ts` beside `a.js`. */
function isCompiledCopy(name: string, { names }: Folder): boolean {
  if (name.endsWith('.d.ts')) return names.has(`${name.slice(0, -5)}.js`);
  if (name.endsWith('.js'))
    return [`${name}.map`, `${name.slice(0, -3)}.ts`, `${name.slice(0, -3)}.tsx`].some((source) => names.has(source));
  return name.endsWith('.css') && (names.has(`${name}.map`) || names.has(`${name.slice(0, -4)}.scss`));
}

export function reasonToLeaveOutFile(name: string, folder: Folder): string | undefined {
  return BY_NAME.find(([, pattern]) => pattern.test(name))?.[0] ?? (isCompiledCopy(name, folder) ? 'built' : undefined);
}
