export { SpecproofError } from './base/errors.ts';
export { audit } from './workflows/audit/audit.ts';
