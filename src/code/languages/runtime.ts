import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { lazy } from '../../base/collections.ts';
import { instantiateWasm, runtimeWasm } from './compile-runtime.ts';

type CursorCall = 'new' | 'delete' | 'goto_first_child' | 'goto_next_sibling' | 'goto_parent';
type CursorQuestion = 'current_node_type_id' | 'current_field_id' | 'start_index' | 'end_index';

/** Each takes a tree's address, and works on the node or cursor that the call before it left in a shared buffer. */
type WasmExports = Record<
  '_ts_tree_root_node_wasm' | `_ts_tree_cursor_${CursorCall | CursorQuestion}_wasm`,
  (tree: number) => number
>;

const emscripten = { instantiateWasm };

/**
 * web-tree-sitter starts once, with its first caller's options, and a program that calls the library may be that caller.
 * Node loads a module anew for each query in its URL, so this gets a copy of its own.
 */
export const startRuntime: () => Promise<typeof TreeSitter> = lazy(async () => {
  const ownCopy = `web-tree-sitter.js?for=${encodeURIComponent(import.meta.url)}`;
  const treeSitter: typeof TreeSitter = await import(new URL(ownCopy, pathToFileURL(runtimeWasm())).href);
  await treeSitter.Parser.init(emscripten);
  return treeSitter;
});

/**
 * Emscripten adds them to its options once the runtime has started. They are not web-tree-sitter's public interface,
 * so its version is pinned, and a test compares what they give with what that interface gives.
 */
export const wasmExports = emscripten as typeof emscripten & WasmExports;
