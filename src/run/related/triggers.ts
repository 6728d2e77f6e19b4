/** Which changed files bear on no test, and which on tests that no import leads to. */
import { isTestCode, isTestName, toolchainOf } from '../test-names.ts';

const OF_TOOLS =
  /(^|\/)\.(kairos(-cfg)?|specproof|github|gitlab|vscode|idea|claude|cursor|husky)\/|(^|\/)\.(git(ignore|attributes|keep)|editorconfig|prettier\w*|DS_Store)$/;
const DOCUMENT = /\.(md|mdx|rst|adoc|pdf|docx?)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS)[^/]*$/i;
/** Code imports these, so a runner can follow them, and none needs a test of its own. */
const ASSET = /\.(s?css|sass|less|svg|png|jpe?g|gif|webp|ico|woff2?)$/;

const TRIGGERS: readonly (readonly [what: string, pattern: RegExp])[] = [
  [
    'a manifest or a lock file',
    /(^|\/)(package(-lock)?\.json|pnpm-(lock|workspace)\.yaml|go\.(mod|sum|work)|pom\.xml|pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.txt|Pipfile|[^/]+\.(lock|lockb|gradle|gradle\.kts|csproj))$/,
  ],
  [
    'build or test configuration',
    /(^|\/)([tj]sconfig[^/]*\.json|[^/]+\.(config|conf|workspace)(\.\w+)?\.[cm]?[jt]s(on)?|\.?pytest\.(ini|toml)|tox\.ini|conftest\.py|\.coveragerc|\.babelrc|\.swcrc|\.env[^/]*|Makefile|specproof\.ya?ml)$/,
  ],
  ['a migration', /(^|\/)(migrations?|migrate|alembic)\//i],
  ['a schema', /\.(sql|prisma|graphql|gql|proto|avsc|xsd)$|(^|[/.])schema\.(json|ya?ml|rb)$/],
];

export function bearsOnTests(file: string): boolean {
  return !OF_TOOLS.test(file) && (!DOCUMENT.test(file) || /(^|\/)(_*fixtures_*|testdata)\//.test(file));
}

export function isAsset(file: string): boolean {
  return ASSET.test(file);
}

/** Why a change to this file calls for every test, if it does. */
export function triggerOf(file: string, exists: boolean): string | undefined {
  if (isTestName(file)) return undefined;
  const what = TRIGGERS.find(([, pattern]) => pattern.test(file))?.[0];
  if (what) return `${file} is ${what}`;
  if (isTestCode(file) || /\.setup\.\w+$/.test(file)) return `${file} is shared by tests`;
  if (!exists) return `${file} was deleted, so what used it cannot be traced`;
  return toolchainOf(file) || isAsset(file) ? undefined : `no import shows which tests read ${file}`;
}
