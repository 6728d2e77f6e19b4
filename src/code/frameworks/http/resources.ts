import { type CallNode, namedArgument } from '../../syntax.ts';
import { textsOf } from './calls.ts';

export interface ResourceAction {
  name: string;
  method: string;
  isOnItem: boolean;
}

/** The routes that one line declares for a resource, less those that `only` and `except` leave out. */
export function resourceActions(create: string, only: string[] | undefined, except: string[]): ResourceAction[] {
  return [
    { name: 'index', method: 'GET', isOnItem: false },
    { name: create, method: 'POST', isOnItem: false },
    { name: 'show', method: 'GET', isOnItem: true },
    { name: 'update', method: 'PUT', isOnItem: true },
    { name: 'update', method: 'PATCH', isOnItem: true },
    { name: 'destroy', method: 'DELETE', isOnItem: true },
  ].filter(({ name }) => (only?.includes(name) ?? true) && !except.includes(name));
}

export function optionTexts(call: CallNode, name: string): string[] | undefined {
  const value = namedArgument(call, name);
  return value && textsOf(value);
}

/** Only names a parameter, so it need not be right for every word. */
export function singular(name: string): string {
  return name.replace(/ies$/, 'y').replace(/s$/, '');
}
