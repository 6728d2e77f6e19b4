/** Lowers markup to the shared syntax tree, so that its facts are found as JSX's are. */
import { importing } from '../../languages/common/builders.ts';
import { pair } from '../../languages/nodes.ts';
import type { ElementNode, PairNode, SyntaxNode, TextRange } from '../../syntax.ts';
import { unknownValue } from '../snippets.ts';
import { foldBlocks, type Mark, type Piece } from './blocks.ts';
import { ALTERNATIVE, CONDITION, CONTENT, directiveOf, INCLUSION } from './directives.ts';
import { islandsIn, masked, piecesIn, type TemplateSource } from './source.ts';
import { parseMarkup, type Tag } from './tags.ts';

const SCRIPT_TYPE = /^(?:|module|(?:text|application)\/(?:javascript|babel|typescript))$/i;
/** Thymeleaf's `~{::body}` hands a part of this page to a layout. */
const PASSES_OWN_MARKUP = /~\{ ?(?:this ?)?::/;
const SCRIPT_FILE = /[\w@~./-]\.[cm]?[jt]sx?\b/;

function writtenValue({ text }: TemplateSource, tag: Tag, name: RegExp): string {
  const found = tag.attributes.find((attribute) => name.test(attribute.name));
  return found ? text.slice(found.value.start, found.value.end) : '';
}

function readScript(source: TemplateSource, tag: Tag): void {
  const address = writtenValue(source, tag, /^th:src$/) || writtenValue(source, tag, /^src$/i);
  const file = address.includes('//') ? undefined : address.split(/[^\w~./-]/).find((word) => SCRIPT_FILE.test(word));
  if (file) source.aside.push(importing(source.code.linesOf(tag), file, []));
  if (address || !SCRIPT_TYPE.test(writtenValue(source, tag, /^type$/i))) return;
  const parsed = source.script.statements({ ...tag.content, source: masked(source, tag.content, true) });
  for (const node of parsed.body) source.aside.push(node);
  for (const range of parsed.comments) source.comments.push(range);
  source.hasErrors ||= parsed.hasErrors;
}

function lowerAttributes(source: TemplateSource, tag: Tag): PairNode[] {
  const attributes = new Map<string, PairNode>();
  let [at, openBlocks] = [tag.start, 0];
  for (const attribute of tag.attributes) {
    for (const { role } of islandsIn(source, { start: at, end: attribute.start })) {
      if (role === 'open' || role === 'close') openBlocks += role === 'open' ? 1 : -1;
    }
    at = attribute.end;
    const { name, read, isDirective } = directiveOf(tag.name, attribute.name);
    if (!name || (attributes.has(name) && !isDirective)) continue;
    const lines = source.code.linesOf(attribute);
    const value = read(source, attribute.value);
    // An attribute inside a block may not be written at all.
    attributes.set(name, pair(lines, name, openBlocks > 0 ? unknownValue(lines, [value]) : value));
  }
  return [...attributes.values()];
}

/** Vue's `<user-card>` is its `UserCard`; Android names a view with its package. */
function tagName(name: string, hasComponents: boolean): string {
  if (!hasComponents) return name;
  if (name.includes('-')) return name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return name.replace(/^[a-z]+\.[\w.]+\.(?=[A-Z])/, '');
}

function lowerTag(source: TemplateSource, tag: Tag, hasComponents: boolean, pieces: Piece[]): void {
  const lines = source.code.linesOf(tag);
  const all = tag.name === 'svg' ? [] : lowerAttributes(source, tag);
  const special = (name: string): SyntaxNode | undefined => all.find((one) => one.name === name)?.value;
  const [content, inclusion, alternative] = [special(CONTENT), special(INCLUSION), special(ALTERNATIVE)];
  // What the server replaces is a designer's sample, which no user sees.
  const isSample =
    content ?? (inclusion && !PASSES_OWN_MARKUP.test(writtenValue(source, tag, /^th:(?:replace|insert)$/)));
  if (isSample) source.comments.push(tag.content);
  if (inclusion) source.aside.push(inclusion);
  if (tag.name.startsWith('x-'))
    source.aside.push(importing(lines, `components/${tag.name.slice(2).replaceAll('.', '/')}`, []));
  const children = content
    ? [content]
    : isSample || tag.name === 'svg'
      ? []
      : lowerChildren(source, tag.children, hasComponents);
  const attributes = all.filter(({ name }) => !name.startsWith('#'));
  const element: ElementNode = {
    kind: 'element',
    tag: tagName(tag.name, hasComponents),
    attributes,
    children,
    ...lines,
  };
  const stated = special(CONDITION) ?? alternative;
  if (stated) addConditional(element, stated, alternative !== undefined, pieces);
  else pieces.push(element);
}

function addConditional(element: ElementNode, stated: SyntaxNode, isAlternative: boolean, pieces: Piece[]): void {
  const last = pieces.at(-1);
  const isContinued = isAlternative && last?.kind === 'mark' && last.role === 'close';
  if (isContinued) pieces.pop();
  const mark = (role: Mark['role'], test?: SyntaxNode): Mark => ({
    kind: 'mark',
    role,
    test,
    from: element.from,
    to: element.to,
  });
  pieces.push(mark(isContinued ? 'else' : 'open', stated.kind === 'text' ? undefined : stated), element, mark('close'));
}

function lowerChildren(source: TemplateSource, children: Tag['children'], hasComponents: boolean): SyntaxNode[] {
  const pieces: Piece[] = [];
  for (const child of children) {
    if (!('name' in child)) for (const piece of piecesIn(source, child)) pieces.push(piece);
    else if (child.name === 'script') readScript(source, child);
    else if (child.name === 'style') source.comments.push(child.content);
    else lowerTag(source, child, hasComponents, pieces);
  }
  return foldBlocks(pieces, source.aside);
}

/** The code comes first, so that what the elements refer to is known when they are visited. */
export async function lowerMarkup(source: TemplateSource, hasComponents: boolean): Promise<SyntaxNode[]> {
  const whole: TextRange = { start: 0, end: source.text.length };
  const markup = await parseMarkup(masked(source, whole, false), hasComponents);
  const children = lowerChildren(source, markup.children, hasComponents);
  const commentedOut = new Set(markup.comments.flatMap((range) => islandsIn(source, range)));
  const code = source.islands.flatMap((island) => {
    const { role, value, nodes = [] } = island;
    if (role === 'comment') source.comments.push({ start: island.start, end: island.end });
    if (role === 'comment' || commentedOut.has(island)) return [];
    return value && !source.placed.has(value) ? [value, ...nodes] : nodes;
  });
  for (const range of markup.comments) source.comments.push(range);
  const page: ElementNode = { kind: 'element', tag: 'page', attributes: [], children, ...source.code.linesOf(whole) };
  return [...code, ...source.aside, page];
}
