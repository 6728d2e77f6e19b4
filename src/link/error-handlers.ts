import { unique } from '../base/collections.ts';
import { spanOfDefinition } from '../code/code-index.ts';
import { statusOf } from '../code/endpoints/status.ts';
import type { FoundPassage } from '../code/search/search.ts';
import type { Codebase } from './strategies/strategy.ts';

/**
 * The passages in which the application's error handlers give a status. A handler often passes it to a helper, so
 * where none is declared, the status is known by its number or its name.
 */
export function errorHandlersFor(code: number, { index, search, synonyms }: Codebase): FoundPassage[] {
  const spellings = [[`${code}`], ...synonyms.alternativesOf([`${code}`])];
  const spelling = new Set(spellings.flatMap((stems) => search.passagesWith(stems)));
  const passages = index.files.flatMap((file) =>
    file.outline.errorMappings.flatMap(({ status, handler, owner, from, to }) => {
      const [scope, span] = [index.definitionAt(file, owner), { file: file.path, from, to }];
      if (status) return statusOf(status, scope, index) === code ? search.passagesIn(span) : [];
      const handlers = handler?.kind === 'name' ? index.resolve(handler.path, scope) : [];
      return [span, ...handlers.map(spanOfDefinition)].flatMap(search.passagesIn).filter((one) => spelling.has(one));
    }),
  );
  return unique(passages);
}
