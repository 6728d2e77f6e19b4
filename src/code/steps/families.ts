/** Languages that share their names, told by extension so that no parser has to be loaded. */
const EXTENSIONS = {
  javascript: 'js jsx mjs cjs ts tsx mts cts',
  python: 'py',
  java: 'java kt kts',
  csharp: 'cs',
  go: 'go',
  ruby: 'rb',
  php: 'php',
} as const;

/** TypeScript is `javascript`, and Kotlin is `java`. */
export type Family = keyof typeof EXTENSIONS;

const FAMILIES = new Map(
  Object.entries(EXTENSIONS).flatMap(([family, all]) => all.split(' ').map((one) => [one, family as Family])),
);

export function familyOfPath(path: string): Family | undefined {
  return FAMILIES.get(path.slice(path.lastIndexOf('.') + 1));
}
