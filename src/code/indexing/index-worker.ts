export { indexBatch as default } from './index-batch.ts';
