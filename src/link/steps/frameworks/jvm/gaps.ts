/** Where a runner may find steps that are not seen. */
import { lazy, unique } from '../../../../base/collections.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import { libraryGap } from '../common/loading.ts';
import type { Modules } from './modules.ts';
import { isWithin, type Runner } from './runners.ts';

/** Packages that are named as glue for their hooks. */
const WITHOUT_STEPS = /^(?:io\.cucumber|cucumber\.(?:api|runtime)|net\.(?:serenitybdd|thucydides)|io\.qameta)\b/;
const NAMED_FOR_STEPS = /(?:^|[-.])(?:steps|step-?def\w*|glue)(?:$|[-.])/i;

function startOf(name: string, parts: number): string {
  return name.split('.').slice(0, parts).join('.');
}

export function gapFinder(
  sources: Sources,
  modules: Modules,
  packageAt: (file: string) => string,
): (runner: Runner) => string | undefined {
  const packages = lazy(() => unique(sources.named(/\.(?:java|kt|scala|groovy)$/).map(packageAt)));
  const unread = lazy(() =>
    sources
      .named(/\.(?:scala|groovy|clj)$/)
      .filter((file) => /\b(?:io\.cucumber|cucumber\.api)\.(?:scala|groovy|java)/.test(sources.text(file) ?? '')),
  );
  const isOwn = (name: string) => packages().some((one) => isWithin(one, name));

  /** Glue that leads nowhere is often left over. It is a library's if it is a stranger's, or if a dependency may hold it. */
  function isOfLibrary(glue: string, module: string): boolean {
    if (!glue.includes('.') || glue.includes(HOLE) || WITHOUT_STEPS.test(glue) || isOwn(glue)) return false;
    const mayHold = ({ group }: { group: string }) =>
      group.includes('$') || (group !== '' && isWithin(glue, startOf(group, 3)));
    return !isOwn(startOf(glue, 2)) || modules.librariesOf(module).some(mayHold);
  }

  return ({ glue, module, file }) => {
    const outside = glue.find((name) => isOfLibrary(name, module));
    if (outside)
      return `the glue package ${outside}, which ${file || 'the build'} names, is not among the project's files`;
    const foreign = unread().find((one) => modules.classPath(module).has(modules.of(one)));
    if (foreign) return `${foreign} may define steps, in a language that is not read`;
    const library = modules.librariesOf(module).find(({ name }) => NAMED_FOR_STEPS.test(name));
    return library && libraryGap(library.name);
  };
}
