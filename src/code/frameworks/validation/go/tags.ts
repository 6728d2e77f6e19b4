import { calledName, type DefinitionNode, type TextNode } from '../../../syntax.ts';

export function tagsOf({ annotations }: DefinitionNode, ...keys: string[]): TextNode[] {
  return annotations
    .filter((tag) => keys.includes(calledName(tag)))
    .flatMap(({ args }) => args.filter((arg) => arg.kind === 'text'));
}
