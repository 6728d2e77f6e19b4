import type { Span } from '../../base/span.ts';
import type { CodeIndex, Endpoint } from '../code-index.ts';

/** Who may call an endpoint. Whatever is not certain is undefined. */
export interface Access {
  needsLogin: boolean | undefined;
  /** Any one of them is enough. As the code spells them, without Spring's `ROLE_`. */
  roles: string[] | undefined;
  spans: Span[];
}

export function accessOf(_endpoint: Endpoint, _index: CodeIndex): Access {
  return { needsLogin: undefined, roles: undefined, spans: [] };
}
