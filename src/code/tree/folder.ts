export interface Folder {
  name: string;
  /** Relative to the root, whose own path is empty. */
  path: string;
  /** Where it is on disk. */
  location: string;
  /** The names of what it holds. */
  names: ReadonlySet<string>;
  parent?: Folder;
}

/** The cache may lie inside the project, where its files are passed over. */
export const CACHE_SUFFIX = '.specproof-cache';

const DEPENDENCY_FOLDERS = new Set(
  `node_modules bower_components jspm_packages web_modules .yarn .pnpm-store site-packages dist-packages .venv .tox .nox
  .eggs __pypackages__ Pods Carthage .bundle .pub-cache .dart_tool .terraform .symlinks .plugin_symlinks`.split(/\s+/),
);

export function holds(folder: Folder | undefined, pattern: RegExp): boolean {
  for (const name of folder?.names ?? []) if (pattern.test(name)) return true;
  return false;
}

/** What a package manager installed. These names, and a virtual environment's marker, mean nothing else. */
export function isDependencyFolder({ name, names, parent }: Folder): boolean {
  if (DEPENDENCY_FOLDERS.has(name) || names.has('pyvenv.cfg') || names.has('conda-meta')) return true;
  return name === 'vendor' && holds(parent, /^(go\.mod|composer\.json|Gemfile|Cargo\.toml)$/);
}
