import type { DefinitionFact } from '../facts.ts';
import { type AssignNode, type CallNode, type DefinitionNode, pathOf, type SyntaxNode } from '../syntax.ts';

const COULD_BE_A_NAME = /^[\w$@./:{}~#-]{3,120}$/;
const HANDLER_IN_MARKUP = /\b(?:on[a-z]{3,12}=\\?["']|javascript:)(?:window\.)?([\w$.]{1,60})\(/g;

interface Collected {
  references: Set<string>;
  mentions: Set<string>;
  locals: Map<string, string>;
  assigns?: Set<string>;
}

/** Gathers the names that each definition of a file uses and declares. */
export interface NameCollector {
  refer(owner: number, path: string): void;
  mention(owner: number, text: string): void;
  /** A call of a member under a computed name refers to `holder.*`. */
  call(owner: number, call: CallNode): void;
  declare(owner: number, local: DefinitionNode): void;
  /** Also notes where `this.field` gets its value, for languages that do not declare fields. */
  assign(owner: number, assignment: AssignNode): void;
  writeTo(definitions: DefinitionFact[]): void;
}

function originOf(value: SyntaxNode | undefined): string {
  if (value?.kind === 'name' || value?.kind === 'member' || value?.kind === 'call') return pathOf(value);
  return '';
}

/** `this` in `this[name]()` or `getattr(self, name)`. */
function dynamicHolderOf({ callee, args }: CallNode): SyntaxNode | undefined {
  if (callee.kind === 'operation') return callee.operator === '[]' ? callee.operands[0] : undefined;
  return callee.kind === 'name' && callee.name === 'getattr' && args[1]?.kind !== 'text' ? args[0] : undefined;
}

export function createNameCollector(): NameCollector {
  const byOwner = new Map<number, Collected>();
  function collected(owner: number): Collected {
    let names = byOwner.get(owner);
    if (!names) {
      names = { references: new Set(), mentions: new Set(), locals: new Map() };
      byOwner.set(owner, names);
    }
    return names;
  }

  return {
    refer: (owner, path) => collected(owner).references.add(path),
    mention(owner, text) {
      if (COULD_BE_A_NAME.test(text)) collected(owner).mentions.add(text);
      else if (text.includes('(')) {
        for (const [, handler = ''] of text.matchAll(HANDLER_IN_MARKUP)) collected(owner).references.add(handler);
      }
    },
    call(owner, call) {
      for (const type of call.typeArguments ?? []) collected(owner).references.add(type);
      const holder = dynamicHolderOf(call);
      if (holder) collected(owner).references.add(`${pathOf(holder)}.*`);
    },
    declare: (owner, { name, types, value }) => collected(owner).locals.set(name, types[0] ?? originOf(value)),
    assign(owner, { target, value }) {
      const names = collected(owner);
      const table = target.kind === 'operation' && target.operator === '[]' ? target.operands[0] : undefined;
      const path = table ? `${pathOf(table)}.*` : pathOf(target);
      names.assigns = (names.assigns ?? new Set()).add(path);
      if (/^this\.[^.]+$/.test(path)) names.locals.set(path, originOf(value));
    },
    writeTo(definitions) {
      for (const [owner, { references, mentions, locals, assigns }] of byOwner) {
        const definition = definitions[owner];
        if (!definition) continue;
        for (const name of locals.keys()) references.delete(name);
        for (const { name } of definition.parameters ?? []) if (!isTypeName(name)) references.delete(name);
        if (references.size > 0) definition.references = [...references];
        if (mentions.size > 0) definition.mentions = [...mentions];
        if (locals.size > 0) definition.locals = [...locals];
        if (assigns) definition.assigns = [...assigns];
      }
    },
  };
}

/** In C#, a property often has the name of its type. */
function isTypeName(name: string): boolean {
  return /^[A-Z]/.test(name);
}
