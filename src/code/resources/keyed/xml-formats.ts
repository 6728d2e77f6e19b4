import { resolveEscapes } from '../../languages/nodes.ts';
import { type Scalar, scalarOf } from '../resource.ts';
import { type KeyedFormat, keyedReader, type Leaf } from './keyed-reader.ts';
import { parseXml, type XmlElement } from './xml.ts';

type Keys = Leaf['keys'];

function fromRoots(leavesOf: (root: XmlElement) => Leaf[]): KeyedFormat['parse'] {
  return async (text) => {
    const { roots, comments } = await parseXml(text);
    return { leaves: roots.flatMap(leavesOf), comments };
  };
}

function leafOf({ start, end }: XmlElement, keys: Keys, value: Scalar): Leaf {
  return { keys, value, start, end };
}

function textOf(element: XmlElement | undefined): string {
  return element?.text.replace(/\s+/g, ' ').trim() ?? '';
}

function childOf({ children }: XmlElement, tag: string): XmlElement | undefined {
  return children.find((child) => child.tag === tag);
}

const NAMING_ATTRIBUTES = ['key', 'name', 'android:name', 'id', 'Include'];

/** `<appSettings><add key="Size" value="5"/>` is `appSettings.Size`, and `<limits max="5"/>` is `limits.max`. */
function settingsOf(element: XmlElement, outer: Keys): Leaf[] {
  const { tag, attributes, children } = element;
  const naming = NAMING_ATTRIBUTES.find((name) => attributes[name]);
  const keys = [...outer, ...(naming && tag === 'add' ? [] : [tag]), ...(naming ? [attributes[naming] ?? ''] : [])];
  const leaves = Object.entries(attributes)
    .filter(([name]) => name !== naming && !/^(xmlns|xsi:)/.test(name))
    .map(([name, value]) => ({
      ...leafOf(element, /^(android:)?value$/.test(name) ? keys : [...keys, name], scalarOf(value)),
      end: element.openEnd,
    }));
  if (children.length > 0) return leaves.concat(children.flatMap((child) => settingsOf(child, keys)));
  return textOf(element) || leaves.length === 0
    ? [...leaves, leafOf(element, keys, scalarOf(textOf(element)))]
    : leaves;
}

export const XML = keyedReader({
  name: 'xml',
  files: /\.(xml|(cs|fs|vb)proj|props|targets)$|(^|\/)(web|app|nuget|packages)(\.\w+)?\.config$/i,
  holds: 'config',
  parse: fromRoots((root) => settingsOf(root, [])),
});

function plistValues(element: XmlElement, keys: Keys, start = element.start): Leaf[] {
  const { tag, children } = element;
  if (tag === 'plist') return children.flatMap((child) => plistValues(child, keys));
  if (tag === 'array')
    return children.flatMap((child, at) => plistValues(child, [...keys, at], at === 0 ? start : undefined));
  if (tag === 'dict') {
    return children.flatMap((child, at) => {
      const key = children[at - 1];
      return key?.tag === 'key' ? plistValues(child, [...keys, textOf(key)], key.start) : [];
    });
  }
  const value =
    tag === 'string' ? textOf(element) : scalarOf(tag === 'true' || tag === 'false' ? tag : textOf(element));
  return [{ keys, value, start, end: element.end }];
}

export const PLIST = keyedReader({
  name: 'plist',
  files: /\.(plist|entitlements|xcprivacy|stringsdict)$/,
  holds: 'config',
  parse: fromRoots((root) => plistValues(root, [])),
});

function androidStrings(element: XmlElement): Leaf[] {
  const name = element.attributes.name ?? '';
  const message = (of: XmlElement): string => resolveEscapes(textOf(of).replace(/^"(.*)"$/, '$1'));
  if (element.tag === 'string') return [leafOf(element, [name], message(element))];
  if (element.tag !== 'plurals' && element.tag !== 'string-array') return [];
  return element.children.map((item, at) => leafOf(item, [name, item.attributes.quantity ?? at], message(item)));
}

export const ANDROID_STRINGS = keyedReader({
  name: 'android-strings',
  files: /(^|\/)(strings|plurals)\.xml$|(^|\/)values[^/]*\/[^/]{0,60}strings[^/]{0,60}\.xml$/,
  holds: 'translation',
  parse: fromRoots(({ children }) => children.flatMap(androidStrings)),
});

export const RESX = keyedReader({
  name: 'resx',
  files: /\.res[xw]$/i,
  holds: 'translation',
  parse: fromRoots(({ children }) =>
    children
      .filter(({ tag, attributes }) => tag === 'data' && !attributes.type && !attributes.mimetype)
      .map((data) => leafOf(data, [data.attributes.name ?? ''], textOf(childOf(data, 'value')))),
  ),
});

/** A `trans-unit` of XLIFF 1, or a `unit` of XLIFF 2. */
function xliffUnits(element: XmlElement): Leaf[] {
  if (!/^(trans-)?unit$/.test(element.tag)) return element.children.flatMap(xliffUnits);
  const holder = childOf(element, 'segment') ?? element;
  const message = textOf(childOf(holder, 'target')) || textOf(childOf(holder, 'source'));
  return [leafOf(element, [element.attributes.resname ?? element.attributes.id ?? ''], message)];
}

export const XLIFF = keyedReader({
  name: 'xliff',
  files: /\.(xlf|xliff)$/,
  holds: 'translation',
  parse: fromRoots(xliffUnits),
});
