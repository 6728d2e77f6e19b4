/** How the mocking libraries name what they replace. */
import type { Definition, IndexedFile } from '../../../../code/code-index.ts';
import { chainOf, spelled } from '../../../../code/testing/expressions.ts';
import type { Call } from '../../../../code/testing/statements.ts';
import type { TestIndex } from '../../../../code/testing/test-index.ts';

export const MODULE_MOCK = /^(?:(?:jest|vi)\.(?:mock|doMock|unstable_mockModule)|(?:t\.)?mock\.module)$/;
export const SPY = /^(?:(?:jest|vi)\.spyOn|spyOn|(?:sinon|sandbox)\.stub|(?:t\.)?mock\.method|td\.replace)$/;
export const PATCH = /(?:^|\.)patch(?:\.object)?$|^monkeypatch\.setattr$/;
export const CREATES =
  /^(?:(?:jest|vi|mock)\.fn|sinon\.(?:stub|spy|fake)|jasmine\.createSpy\w*|(?:\w+\.)*(?:Magic|Async)?Mock|(?:Mockito\.)?mock|mockk)$/;
export const GIVES_ANSWER =
  /^(?:mock(?:Return|Resolved|Rejected)Value|mockImplementation|returns|resolves|returnValue|callsFake)$/;

/** A spy that is given no answer of its own calls the real function. */
export function replacesBehaviour({ path, next, args }: Call): boolean {
  return (next !== undefined && GIVES_ANSWER.test(next.name)) || (path.endsWith('.stub') && !next) || args.length > 2;
}

/** `pricing.total` for `spyOn(pricing, 'total')`, `patch.object(pricing, 'total')` and `patch('pricing.total')`. */
export function replacedBy({ args: [holder, member] }: Pick<Call, 'args'>): string {
  if (!holder) return '';
  return holder.kind === 'text' ? holder.value : `${chainOf(holder)}.${member ? spelled(member) : ''}`;
}

/** The patches that decorate a test or its class. */
export function patchesOn(definition: Definition): Pick<Call, 'args'>[] {
  const annotations = [definition, definition.parent].flatMap((one) => one?.fact.annotations ?? []);
  return annotations.filter((one) => one.kind === 'call').filter(({ path }) => PATCH.test(path));
}

export function callsOfModule(file: IndexedFile, { index, statementsOf }: TestIndex): Call[] {
  return statementsOf(index.definitionAt(file, 0)).flatMap(({ calls }) => calls);
}
