/** The languages that software is commonly translated into. Any two letters would also match `db` and `ui`. */
const LANGUAGES = new Set(
  `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fil fr ga gl gu he hi hr hu hy id is it iw ja ka kk km kn
  ko lt lv mk ml mn mr ms my nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh zu`.split(
    /\s+/,
  ),
);

const TRANSLATION_FOLDER = /(^|\/)(i18n|l10n|intl|_?locales?|langs?|languages|translations?|locali[sz]ations?)\//i;
const TRANSLATION_FILE =
  /(^|\/)((\w*messages|labels|errors|strings)(_[\w-]{2,10})?\.properties|translations?\.(json|ya?ml))$/i;
const LOCALE_AT_END = /(?:^|[._-])([a-z]{2,3})(?:[-_]r?([A-Z]{2}|Han[st]|Latn|Cyrl|\d{3}))?$/;
const WHOLE_LOCALE = /^([a-z]{2,3})(?:[-_]r?([A-Za-z]{2}|Han[st]|Latn|Cyrl|\d{3}))?$/;

function localeIn(name: string, pattern: RegExp): string | undefined {
  const [, language = '', region] = pattern.exec(name) ?? [];
  if (!LANGUAGES.has(language)) return undefined;
  return region ? `${language}-${region}` : language;
}

function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
}

/** From `de.json`, `de/common.json`, `values-de/`, `de.lproj/`, `de/LC_MESSAGES/` or `messages_de.properties`. */
export function localeOfPath(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1).slice(-2).reverse();
  const names = [stemOf(path), ...folders.map((folder) => folder.replace(/^values-|\.lproj$/, ''))];
  return names.map((name) => localeIn(name, WHOLE_LOCALE)).find(Boolean) ?? localeIn(stemOf(path), LOCALE_AT_END);
}

/** For formats that also hold configuration. */
export function isTranslationPath(path: string): boolean {
  if (TRANSLATION_FILE.test(path)) return true;
  if (/(^|\/)(package|tsconfig[\w.]*|project|[\w.-]*config)\.\w+$/.test(path)) return false;
  if (TRANSLATION_FOLDER.test(path) || /^en([-_]\w{2})?$/.test(stemOf(path))) return true;
  return /(^|\/)(messages|strings|dictionaries|texts)[/.]/i.test(path) && localeOfPath(path) !== undefined;
}

const PLACEHOLDER =
  /\{\{[^{}]{1,80}\}\}|[%$]?\{[\w.$]{1,40}(?:[,:][^{}]{0,40})?\}|%(?:\d{1,2}\$|\(\w{1,40}\))?(?:\.\d)?l{0,2}[sdfiu@](?![a-z]{2})/g;

/** A message with `{}` for each placeholder, as interpolated strings in code have. */
export function withHoles(message: string): string {
  return message.replace(PLACEHOLDER, '{}');
}
