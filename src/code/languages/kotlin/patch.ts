/** The Kotlin grammar misreads some common code without reporting an error, and predates some newer syntax. */
import { blank } from '../common/written.ts';

/** Strings and comments are matched too, so that their braces do not count. */
const BRACE_OR_ANNOTATION = /[{}]|^@|"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'\\?.'|`[^`\n]*`|\/\/.*|\/\*[\s\S]*?\*\//gm;
const ANNOTATION_NAME = /@(?!file:)[\w.]+(?![\w.:<])/y;
const BRACKET_OR_STRING = /[()]|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'\\?.'|\/\/.*/g;
const BEFORE_CONSTRUCTOR = /\s*(?:(?:private|internal|protected|public) )?constructor\b/y;
const SIMPLE_TYPE_ARGUMENT = /((?:class|interface) +)?\b\w+<([\w.]+)>(?=\(| ?\{)/g;
/** The grammar wants a line break after a class's last member. */
const ONE_LINE_BODY = /(?<!:)\b(?:class|object|interface) (?:[^/\n]|\/(?!\/))*/g;
const MODIFIER_AS_NAME =
  /\b(?:open|inner|private|public|internal|protected|external|override|final|abstract|operator|enum|sealed|annotation|inline|data|value|actual|expect)(?= ?[=.(),?:])/g;
/** On the line after a `val`, a call such as Ktor's `get("/a")` is read as its getter. */
const CALL_LIKE_ACCESSOR = /^[ \t]*(?:get(?=\((?!\))| \{)|set(?=\((?!\w+(?::[^)\n]{0,200})?\) ?[={])))/gm;

function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}

function endOfArguments(source: string, start: number): number {
  let depth = 0;
  for (let token = matchAt(BRACKET_OR_STRING, source, start); token; token = BRACKET_OR_STRING.exec(source)) {
    if (token[0] === '(') depth++;
    else if (token[0] === ')' && --depth === 0) return token.index + 1;
  }
  return source.length;
}

/**
 * At the top of a file, `@A(b) class C {}` is often read as an expression. So each annotation in the first column
 * becomes a statement of its own, which `lowerSourceFile` gives back to the declaration that follows.
 */
function detachAnnotations(source: string): string {
  let [patched, depth] = ['', 0];
  for (const { index, 0: token } of source.matchAll(BRACE_OR_ANNOTATION)) {
    depth += Number(token === '{') - Number(token === '}');
    if (token !== '@' || depth > 0 || index < patched.length) continue;
    patched += source.slice(patched.length, index);
    for (
      let found = matchAt(ANNOTATION_NAME, source, index);
      found;
      found = matchAt(ANNOTATION_NAME, source, patched.length)
    ) {
      const afterName = found.index + found[0].length;
      const end = source[afterName] === '(' ? endOfArguments(source, afterName) : afterName;
      const written = source.slice(found.index, end);
      if (matchAt(BEFORE_CONSTRUCTOR, source, end)) patched += written;
      else patched += ` ${written.slice(1)}${source[end] === ' ' ? ';' : ''}`;
    }
  }
  return patched + source.slice(patched.length);
}

/** `f<A>(b)` is often read as two comparisons, which `f<*>(b)` cannot be. */
function starred(whole: string, declaration: string | undefined, type: string): string {
  return declaration ? whole : `${whole.slice(0, -type.length - 1)}${'*'.padEnd(type.length)}>`;
}

export function patch(source: string): string {
  return detachAnnotations(source)
    .replace(SIMPLE_TYPE_ARGUMENT, starred)
    .replace(ONE_LINE_BODY, (line) => line.replace(/(?<![{;\s]) \}/g, '\n}'))
    .replace(CALL_LIKE_ACCESSOR, (word) => word.toUpperCase())
    .replace(MODIFIER_AS_NAME, (word) => word.toUpperCase())
    .replace(/@Composable(?= \()|(?<=[\s(])\$\$+(?=")|^[ \t]*context\([^()\n]*\)$/gm, blank)
    .replace(/(\bval \w+: [^=\n]{1,200})(\n[ \t]+field)(?= =)/g, (_, property, field) => property + blank(field))
    .replace(/^([ \t]*!?is [\w.]+) if /gm, '$1 ,  ');
}
