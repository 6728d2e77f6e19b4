import { BRACE, blockHeader, type ReadExpression } from '../scan/braces.ts';
import { piped } from '../scan/expressions.ts';
import { between, type Dialect, SCRIPTS_AND_STYLES } from '../scan/islands.ts';
import { named, pipedOutput } from '../scan/meanings.ts';

const BINDING =
  /\*ng[A-Z]|\s\(\w+\)="|\s\[\(?[\w.]+\)?\]="|@(?:if|for|switch) ?\(|routerLink|<router-outlet|formControlName/;

/** `user; as name` tests `user`. */
const test: ReadExpression = (snippet, code) => piped({ ...snippet, source: snippet.source.split(';')[0] ?? '' }, code);

export const angular: Dialect = {
  name: 'angular',
  matches: (path, text) => /\.html$/i.test(path) && (/\.(?:component|page)\.html$/.test(path) || BINDING.test(text)),
  code: '.ts',
  syntaxes: [
    ...SCRIPTS_AND_STYLES,
    between(/\{\{/g, '}}', pipedOutput),
    between(/@let \w+ =/g, ';', (snippet, scan) => named('code', snippet, scan)),
    blockHeader(/@(?:if|for|switch|case|default|defer)\b/g, test),
    blockHeader(/\}\s{0,400}@(?:else\s{1,9}if|else|empty|placeholder|loading|error)\b/g, test),
    BRACE,
  ],
};
