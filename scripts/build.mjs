import { build, install } from './project.mjs';

install();
await build({ withTypes: true });
