import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

// Runs in this process stay out of the user's own cache.
const cache = mkdtempSync(join(tmpdir(), 'specproof-cache-'));
process.env.SPECPROOF_CACHE_DIR = cache;
afterAll(() => rmSync(cache, { recursive: true, force: true }));
