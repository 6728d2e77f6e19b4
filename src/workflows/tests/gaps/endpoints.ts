/** Which tests may send a request to each of the project's routes. */
import { memoized, perObject } from '../../../base/collections.ts';
import type { Endpoint } from '../../../code/code-index.ts';
import type { TestCase, TestIndex } from '../../../code/testing/test-index.ts';
import { mayAskFor, requestsOf } from '../../../link/tests/requests.ts';
import { isProduct } from './product.ts';

export interface Served {
  /** Not those that tests declare for themselves. */
  endpoints: Endpoint[];
  requesters(endpoint: Endpoint): readonly TestCase[];
}

export const servedTo = perObject((suite: TestIndex): Served => {
  const endpoints = suite.index.endpoints.filter(({ owner }) => isProduct(owner.file) && !suite.isTestFile(owner.file));
  const { all } = requestsOf(suite);
  return {
    endpoints,
    requesters: memoized((endpoint: Endpoint) => suite.tests.filter((test) => mayAskFor(all(test), endpoint))),
  };
});
