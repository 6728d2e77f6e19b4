import type { Tool } from './store.js';

export function matchesSearch(tool: Tool, search: string): boolean {
  return `${tool.name} ${tool.description}`.toLowerCase().includes(search.toLowerCase());
}

export function offerToNext(tool: Tool): void {
  tool.offeredTo = tool.waiting.shift();
}
