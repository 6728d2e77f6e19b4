/** As much of a language as it takes to tell its comments and strings from its code. */
export interface Dialect {
  name: string;
  files: RegExp;
  /** Sources of regular expressions. */
  comments: readonly string[];
  /** The marks that start and end a string. */
  quotes: string;
  /** It builds, styles, describes or configures a program, and holds none of its tests. */
  isAuxiliary?: true;
}

/** Not the `//` of a URL, nor the `#` of `$#` or of a fragment. */
const SLASHES = String.raw`(?<![:\\])//.*`;
const HASH = String.raw`(?<!\S)#.*`;
const DASHES = '--.*';

function block(open: string, close: string): string {
  return String.raw`${open}[\s\S]*?(?:${close}|$)`;
}

const STARS = block(String.raw`/\*`, String.raw`\*/`);
const LIKE_C = [SLASHES, STARS];

/** Languages where `'` also marks a lifetime, a type variable or a symbol have only `"` here. */
export const DIALECTS: readonly Dialect[] = [
  {
    name: 'ci',
    isAuxiliary: true,
    files:
      /(^|\/)(\.github\/(workflows|actions)\/|\.circleci\/|\.gitlab\/|\.gitlab-ci|azure-pipelines|bitbucket-pipelines|codemagic|cloudbuild|\.travis)[^\n]{0,200}\.ya?ml$/,
    comments: [HASH],
    quotes: `"'`,
  },
  {
    name: 'dockerfile',
    isAuxiliary: true,
    files: /(^|\/)(Docker|Container)file[^/]*$|\.dockerfile$/i,
    comments: [HASH],
    quotes: `"'`,
  },
  {
    name: 'make',
    isAuxiliary: true,
    files: /(^|\/)((GNU)?makefile|justfile|Procfile|CMakeLists\.txt)$|\.(mk|cmake)$/i,
    comments: [HASH],
    quotes: `"'`,
  },
  { name: 'shell', isAuxiliary: true, files: /\.(sh|bash|zsh|fish)$/, comments: [HASH], quotes: `"'` },
  { name: 'powershell', isAuxiliary: true, files: /\.psm?1$/, comments: [block('<#', '#>'), HASH], quotes: `"'` },
  {
    name: 'batch',
    isAuxiliary: true,
    files: /\.(bat|cmd)$/i,
    comments: [String.raw`(?<!\S)(?:::|@?(?:rem|REM)\b).*`],
    quotes: '"',
  },
  { name: 'rust', files: /\.rs$/, comments: LIKE_C, quotes: '"' },
  { name: 'c', files: /\.[ch]$/, comments: LIKE_C, quotes: '"' },
  { name: 'cpp', files: /\.(cc|cpp|cxx|hh|hpp|hxx|ino)$/, comments: LIKE_C, quotes: '"' },
  { name: 'objective-c', files: /\.mm?$/, comments: LIKE_C, quotes: '"' },
  { name: 'scala', files: /\.(scala|sc|sbt)$/, comments: LIKE_C, quotes: '"' },
  { name: 'groovy', files: /\.(groovy|gradle)$|(^|\/)Jenkinsfile$/, comments: LIKE_C, quotes: `"'` },
  { name: 'solidity', files: /\.sol$/, comments: LIKE_C, quotes: `"'` },
  { name: 'zig', files: /\.zig$/, comments: [SLASHES], quotes: '"' },
  {
    name: 'elixir',
    files: /\.exs?$/,
    comments: [`@(?:module|type)?doc ${block('"""', '"""')}`, HASH],
    quotes: '"',
  },
  { name: 'erlang', files: /\.[eh]rl$/, comments: ['%.*'], quotes: '"' },
  { name: 'lua', files: /\.lua$/, comments: [block(String.raw`--\[\[`, String.raw`\]\]`), DASHES], quotes: `"'` },
  {
    name: 'haskell',
    files: /\.(hs|elm|purs)$/,
    comments: [block(String.raw`\{-`, String.raw`-\}`), DASHES],
    quotes: '"',
  },
  {
    name: 'ml',
    files: /\.(fsx?|mli?)$/,
    comments: [SLASHES, block(String.raw`\(\*(?!\))`, String.raw`\*\)`)],
    quotes: '"',
  },
  { name: 'lisp', files: /\.(clj[sc]?|edn|lisp|el|scm|rkt)$/, comments: [';.*'], quotes: '"' },
  { name: 'visual-basic', files: /\.(vb|bas)$/i, comments: ["'.*"], quotes: '"' },
  {
    name: 'script',
    files: /\.(pl|pm|r|jl|cr|nim|coffee|tcl|gd|nix|rake)$|(^|\/)(Gem|Rake|Pod|Fast)file$/i,
    comments: [HASH],
    quotes: `"'`,
  },
  { name: 'css', isAuxiliary: true, files: /\.(css|scss|sass|less|styl|pcss)$/, comments: LIKE_C, quotes: `"'` },
  { name: 'firebase-rules', isAuxiliary: true, files: /\.rules$/, comments: LIKE_C, quotes: `"'` },
  {
    name: 'graphql',
    isAuxiliary: true,
    files: /\.(graphqls?|gql)$/,
    comments: [block('"""', '"""'), '#.*'],
    quotes: '"',
  },
  { name: 'proto', isAuxiliary: true, files: /\.(proto|thrift)$/, comments: LIKE_C, quotes: `"'` },
  { name: 'terraform', isAuxiliary: true, files: /\.(tf|tfvars|hcl|bicep)$/, comments: [...LIKE_C, HASH], quotes: '"' },
  {
    name: 'server-config',
    isAuxiliary: true,
    files: /\.conf$|(^|\/)(Caddyfile|\.htaccess|_redirects|_headers)$/,
    comments: [HASH],
    quotes: `"'`,
  },
  { name: 'json5', isAuxiliary: true, files: /\.json5$/, comments: LIKE_C, quotes: `"'` },
  {
    name: 'markup',
    isAuxiliary: true,
    files: /\.(a?xaml|fxml|aspx|ascx|xhtml|xslt?)$/,
    comments: [block('<!--', '-->')],
    quotes: '"',
  },
];

export const UNKNOWN_DIALECT: Dialect = {
  name: 'text',
  files: /$/,
  comments: [SLASHES, HASH, block('<!--', '-->')],
  quotes: '"',
};

const TESTS_ONLY = /\.(bats|robot|t)$/;
const BUILD_SCRIPT = /\.(gradle|sbt|rake|nix|edn)$|file$/i;

/** Whether a file's name is that of a language which has no grammar here, and which tests are written in. */
export function mayHoldTests(name: string): boolean {
  if (TESTS_ONLY.test(name)) return true;
  return !BUILD_SCRIPT.test(name) && DIALECTS.some(({ files, isAuxiliary }) => !isAuxiliary && files.test(name));
}
