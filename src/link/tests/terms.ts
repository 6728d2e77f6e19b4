import { termsOf } from '../../base/words.ts';

/** Words that any criterion or any test's title may hold, whatever it is about. */
const FILLER = new Set(
  termsOf(`test tests spec case scenario given system application app api service endpoint able allow allows provide
  support ensure verify check handle handles handler correct correctly proper properly successful successfully success
  succeed succeeds return returns respond response request result value data use using via new given property unit
  integration work works want need make made perform attempt try receive contain include http status code ok
  true false const let var self this ts js py go java kt src main index`),
);

export function tellingTerms(text: string): string[] {
  return termsOf(text).filter((term) => !FILLER.has(term));
}

/** A title as prose: `test_rejects_201_chars` and `TestRejects201Chars` give "rejects 201 chars". */
export function sentenceOf(title: string): string {
  if (/\s/.test(title)) return title;
  return title
    .replace(/([a-z\d])(?=[A-Z])|([A-Za-z])(?=\d)|(\d)(?=[a-z])|([A-Z])(?=[A-Z][a-z])/g, '$& ')
    .replaceAll('_', ' ')
    .toLowerCase()
    .replace(/^test /, '');
}
