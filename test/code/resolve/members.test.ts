import { expect, test } from 'vitest';
import { indexOf } from '../../support/code.ts';

async function filesMeant(path, sources) {
  const index = await indexOf(sources);
  return index.resolveCertainly(path, index.named('run')[0]).map(({ file }) => file.path);
}

const STORE = 'type Store struct{}\nfunc New() *Store { return nil }\nfunc (s *Store) Save() {}';

test('a local whose name begins its origin still has that origin’s members', async () => {
  const sources = {
    'main.go': 'package main\nimport "example.com/shop/store"\nfunc run() { s := store.New(); s.Save() }',
    'store/store.go': `package store\n${STORE}`,
  };
  expect(await filesMeant('s.Save', sources)).toEqual(['store/store.go']);
});

test('a Go method belongs only to the type of its own package', async () => {
  const sources = {
    'disk/store.go': `package disk\n${STORE}\nfunc (s *Store) run() { s.Save() }`,
    'memory/store.go': `package memory\n${STORE}`,
  };
  expect(await filesMeant('this.Save', sources)).toEqual(['disk/store.go']);
});
