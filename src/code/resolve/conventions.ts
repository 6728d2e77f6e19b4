/** Uses that Kotlin, Swift and Dart make without writing a definition's name. */
import type { Definition } from '../code-index.ts';
import { annotationNames, type DefinitionTable, hasModifier } from './definitions.ts';

const CALLED_UNNAMED: Readonly<Record<string, RegExp>> = {
  dart: /^(?:call|toJson|hashCode|noSuchMethod|operator|\W+)$/,
  kotlin: /^(?:equals|hashCode)$/,
  swift: /^(?:subscript|callAsFunction|encode|hash|id|allCases|rawValue|wrappedValue|projectedValue|CodingKeys|\W+)$/,
};
/** Swift protocols and raw types that call only the members above, and `body`. */
const PASSIVE_SWIFT_BASE =
  /^(?:ObservableObject|View|Sendable|Codable|Decodable|Encodable|Identifiable|Equatable|Hashable|CaseIterable|String|Int)$/;

/** In these, a name's meaning often rests on an inferred type or an unwritten receiver. */
export function infersTypes({ file }: Definition): boolean {
  return /^(?:kotlin|swift|dart)$/.test(file.outline.language);
}

/** An operator, or a member that the language calls by convention. */
export function isCalledUnnamed(member: Definition): boolean {
  const names = CALLED_UNNAMED[member.file.outline.language];
  return names !== undefined && (names.test(member.fact.name) || hasModifier(member, 'operator'));
}

export function isPassiveBase(name: string, { file }: Definition): boolean {
  return file.outline.language === 'swift' && PASSIVE_SWIFT_BASE.test(name);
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
