import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/base/limits.ts';
import { copyTree } from '../../../src/code/languages/copy-tree.ts';
import { LANGUAGES } from '../../../src/code/languages/index.ts';
import { parseSource, parseTree } from '../../../src/code/languages/parse.ts';
import { typescript } from '../../../src/code/languages/typescript.ts';

function throughPublicCursor(cursor) {
  const { nodeType: type, nodeIsNamed: isNamed, startIndex: start, endIndex: end } = cursor;
  const node = { type, isNamed, field: cursor.currentFieldName ?? undefined, start, end, children: [] };
  if (isNamed && cursor.gotoFirstChild()) {
    do if (!cursor.nodeType.endsWith('comment')) node.children.push(throughPublicCursor(cursor));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return node;
}

const PIECES =
  `class Cart { } ( ) [ ] def func fun total if else return end = == + ; : , . 12 "é😀" 'a' \`x\${y}\` <b> </b>
  <?php $sum /*note*/ //note #note @Size`.split(/\s+/);
const sources = fc.array(fc.constantFrom(...PIECES, '\n', '\n  '), { maxLength: 40, size: 'max' });

describe('copying a tree out of wasm', () => {
  it.each(LANGUAGES)('gives what the public cursor gives, in $name', async (language) => {
    const path = `a${Object.keys(language.grammars)[0]}`;
    const agrees = fc.asyncProperty(sources, async (pieces) => {
      const text = pieces.join(' ');
      const tree = await parseTree(language, path, text);
      const cursor = tree.walk();
      expect(copyTree(tree, text).root).toMatchObject(throughPublicCursor(cursor));
      cursor.delete();
      tree.delete();
    });
    await fc.assert(agrees, { seed: 1, numRuns: 25 });
  });

  it('counts lines, and sets comments apart', async () => {
    const text = '// 😀 first\nconst limit =\n  5; /* last */\n';
    const { root, comments } = copyTree(await parseTree(typescript, 'a.ts', text), text);
    expect(root.children).toMatchObject([{ type: 'lexical_declaration', from: 2, to: 3 }]);
    expect(comments.map(({ start, end }) => text.slice(start, end))).toEqual(['// 😀 first', '/* last */']);
  });

  it('cuts off nesting past the limit, and keeps the code around it', async () => {
    const depth = LIMITS.syntaxDepth * 10;
    const text = `const deep = ${'['.repeat(depth)}${']'.repeat(depth)};\nconst after = 1;`;
    const { body, hasErrors } = await parseSource(typescript, 'a.ts', text);
    expect(hasErrors).toBe(true);
    expect(body).toMatchObject([{ name: 'deep' }, { name: 'after' }]);
  });
});
