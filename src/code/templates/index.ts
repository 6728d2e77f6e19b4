import { emptyFacts, type FileFacts } from '../facts.ts';
import type { TextRange } from '../syntax.ts';

const TEMPLATE_PATH =
  /\.(?:html?|cshtml|razor|jinja2?|j2|njk|twig|ejs|hbs|handlebars|mustache|erb|blade\.php|jspf?|vue|svelte)$|(?:^|\/)res\/(?:layout|menu)[^/]*\/[^/]+\.xml$/i;

/** Ask this before `languageOf`: a Blade view also ends in `.php`. */
export function isTemplate(path: string): boolean {
  return TEMPLATE_PATH.test(path);
}

export async function readTemplate(_path: string, text: string): Promise<{ facts: FileFacts; comments: TextRange[] }> {
  return { facts: emptyFacts('template', 'html', text), comments: [] };
}
