import { expect } from 'vitest';
import { flatten } from '../../../src/code/expression.ts';
import { indexOf } from '../../support/code.ts';

/** Checks the liveness of definitions, each named as `Holder.member`, `name`, `path:name` or, for a module, `path:`. */
export async function expectLiveness(sources, expected) {
  const index = await indexOf(sources);
  const spellings = ({ fact, parent, file }) => [
    fact.name,
    `${fact.receiver ?? parent?.fact.name}.${fact.name}`,
    `${file.path}:${fact.name}`,
  ];
  const found = Object.keys(expected).map((key) => {
    const definition = index.definitions.find((one) => spellings(one).includes(key));
    return [key, definition && index.liveness(definition)];
  });
  expect(Object.fromEntries(found)).toEqual(expected);
}

/** What each argument of each call to `probe` is worth, in the order of the files and the calls. */
export async function probe(sources) {
  const index = await indexOf(sources);
  return index.files.flatMap((file) =>
    file
      .details()
      .calls.filter(({ path }) => path === 'probe')
      .flatMap(({ args, owner }) =>
        args.map((arg) => {
          expect(flatten(arg).map(({ kind }) => kind)).not.toContain('opaque');
          return index.evaluate(arg, index.definitionAt(file, owner));
        }),
      ),
  );
}

export async function expectValues(sources, expected) {
  expect((await probe(sources)).map((found) => found?.value)).toEqual(expected);
}
