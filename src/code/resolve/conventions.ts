/** Uses that a language makes without writing a definition's name. */
import type { Definition } from '../code-index.ts';
import { annotationNames, type DefinitionTable, familyOf, hasModifier } from './definitions.ts';

const CALLED_UNNAMED: Readonly<Record<string, RegExp>> = {
  dart: /^(?:call|toJson|hashCode|noSuchMethod|operator|\W+)$/,
  kotlin: /^(?:equals|hashCode)$/,
  java: /^(?:equals|hashCode)$/,
  csharp:
    /^(?:Dispose(?:Async)?|Equals|GetHashCode|ToString|Deconstruct|GetEnumerator|BindAsync|TryParse|this|operator|\W+)$/,
  // What the interfaces of the standard library, and the hooks of ORMs and routers, ask for.
  go: /^(?:RoundTrip|Unwrap|Is|As|Read|Write|Close|Flush|Hijack|WriteHeader|Header|Len|Less|Swap|Push|Pop|Scan|Value|LogValue|Format|GoString|(?:Unm|M)arshal\w+|Gorm\w+|Bind|Render|(?:Before|After)(?:Create|Insert|Save|Update|Delete|Find))$/,
  swift: /^(?:subscript|callAsFunction|encode|hash|id|allCases|rawValue|wrappedValue|projectedValue|CodingKeys|\W+)$/,
};
/** Library bases that call only the members above, or those that the runtime calls on any type. */
const PASSIVE_BASES: Readonly<Record<string, RegExp>> = {
  swift:
    /^(?:ObservableObject|View|Sendable|Codable|Decodable|Encodable|Identifiable|Equatable|Hashable|CaseIterable|String|Int)$/,
  javascript:
    /^(?:Error|EventEmitter|OnInit|OnDestroy|OnChanges|DoCheck|After(?:View|Content)\w+|OnModule\w+|OnApplication\w+)$/,
  python: /^(?:object|ABC|Generic|Protocol|TypedDict|NamedTuple|BaseModel|BaseSettings|Exception|\w*Error)$/,
  csharp: /^(?:Exception|I(?:Async)?Disposable)$/,
};

/** In these, a name's meaning often rests on an inferred type or an unwritten receiver. */
export function infersTypes({ file }: Definition): boolean {
  const { language } = file.outline;
  return language === 'kotlin' || language === 'swift' || language === 'dart';
}

/** An operator, or a member that the language calls by convention. */
export function isCalledUnnamed(member: Definition): boolean {
  const names = CALLED_UNNAMED[member.file.outline.language];
  return names !== undefined && (names.test(member.fact.name) || hasModifier(member, 'operator'));
}

export function isPassiveBase(name: string, { file }: Definition): boolean {
  return PASSIVE_BASES[familyOf(file)]?.test(name) ?? false;
}

/** Riverpod generates `cartProvider` from `cart`, `Cart` or `CartNotifier`, in a file that is not read. */
export function sourcesOfProvider(name: string, table: DefinitionTable): Definition[] {
  if (!name.endsWith('Provider')) return [];
  const stem = name.slice(0, -'Provider'.length);
  const type = stem.replace(/[a-z]/, (letter) => letter.toUpperCase());
  return [stem, type, `${type}Notifier`]
    .flatMap(table.named)
    .filter((one) => annotationNames(one).some((annotation) => /^riverpod$/i.test(annotation)));
}

/** What else stands for a definition: a Swift type's extensions, or each platform's `actual` for Kotlin's `expect`. */
export function counterpartsOf(definition: Definition, table: DefinitionTable): Definition[] {
  if (!infersTypes(definition)) return [];
  const { fact, file } = definition;
  const isSwiftType = file.outline.language === 'swift' && (fact.kind === 'class' || fact.kind === 'enum');
  if (
    !isSwiftType &&
    !hasModifier(definition, 'expect') &&
    !(definition.parent && hasModifier(definition.parent, 'expect'))
  )
    return [];
  if (hasModifier(definition, 'extension')) return [];
  return table
    .named(fact.name)
    .filter((one) => one.file.outline.language === file.outline.language && hasModifier(one, 'extension', 'actual'));
}
