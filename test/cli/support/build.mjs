export { buildIfStale as setup } from '../../../scripts/project.mjs';
