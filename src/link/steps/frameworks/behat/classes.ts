/** PHP's classes by their full names, with what each inherits from its parents, traits and interfaces. */
import { addTo, lazy, memoized } from '../../../../base/collections.ts';
import type { CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { type Sources, sharedDepth } from '../../../../code/steps/sources.ts';
import { folderOf } from '../common/places.ts';

export interface Lineage {
  /** The class, then all that it inherits from. */
  classes: Declaration[];
  /** The full names of the parents and traits that are not among the project's files. */
  missing: string[];
  /** Whether it gives its patterns in other languages too. */
  isTranslated: boolean;
}

export interface Classes {
  /** Where two classes have the name, that nearest to `from`. */
  find(name: string, from: string): Promise<Declaration | undefined>;
  lineageOf(type: Declaration): Promise<Lineage>;
}

function namespaceOf(code: CodeFile): string {
  return /\bnamespace\s+([\w\\]+)\s*[;{]/.exec(code.textWithoutComments())?.[1] ?? '';
}

/** What a class's name means where it is written. */
export function fullName(written: string, code: CodeFile): string {
  if (written.startsWith('\\')) return written.slice(1);
  const [first, ...rest] = written.split('\\');
  const imported = code.imports.flatMap(({ module, names }) =>
    names.filter(({ alias }) => alias === first).map(({ name }) => [module, name]),
  );
  return [...(imported[0] ?? [namespaceOf(code), first]), ...rest].filter(Boolean).join('\\').replace(/^\\/, '');
}

/** The syntax tree keeps neither a base's namespace nor whether it is an interface. */
function basesOf(type: Declaration, code: CodeFile): { name: string; isInterface: boolean }[] {
  const text = code.textWithoutComments();
  const body = text.slice(
    Math.max(0, text.search(new RegExp(String.raw`\b(?:class|trait|interface)\s+${type.name}\b`))),
  );
  const interfaces = /^[^{]*\bimplements\b([^{]*)/.exec(body)?.[1]?.split(/[\s,]+/) ?? [];
  return type.bases.map((base) => {
    const mention = String.raw`(?:\b(?:extends|implements|use)\s+|,\s*)([\w\\]*\b${base})(?![\w\\:(])`;
    const written = new RegExp(mention).exec(body)?.[1] ?? base;
    return {
      name: fullName(written, code),
      isInterface: interfaces.includes(written) || type.modifiers.includes('interface'),
    };
  });
}

/** `parsed` are files whose classes need not be named as they are. */
export function openClasses(sources: Sources, parsed: readonly CodeFile[]): Classes {
  const filesByClass = lazy(() => {
    const files = new Map<string, string[]>();
    for (const file of sources.named(/\.php$/)) addTo(files, file.slice(folderOf(file).length, -'.php'.length), file);
    for (const { path, declarations } of parsed)
      for (const { role, name } of declarations) if (role === 'class') addTo(files, name, path);
    return files;
  });

  async function find(name: string, from: string): Promise<Declaration | undefined> {
    const parts = name.replace(/^\\/, '').split('\\');
    const short = parts.pop() ?? '';
    for (const file of (filesByClass().get(short) ?? []).toSorted(
      (a, b) => sharedDepth(b, from) - sharedDepth(a, from),
    )) {
      const code = await sources.codeAt(file);
      const type = code?.declarations.find((one) => one.role === 'class' && one.name === short);
      if (code && type && namespaceOf(code) === parts.join('\\')) return type;
    }
    return undefined;
  }

  const lineageOf = memoized(async (type: Declaration): Promise<Lineage> => {
    const classes = new Set([type]);
    const missing: string[] = [];
    let isTranslated = false;
    for (const one of classes) {
      const code = await sources.codeAt(one.file);
      for (const { name, isInterface } of code ? basesOf(one, code) : []) {
        const base = await find(name, one.file);
        isTranslated ||= /Translat(?:able|ed)Context/.test(name);
        if (base) classes.add(base);
        else if (!isInterface) missing.push(name);
      }
    }
    return { classes: [...classes], missing, isTranslated };
  });

  return { find, lineageOf };
}
