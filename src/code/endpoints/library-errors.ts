/** The errors of libraries: what they extend, and the status that a framework answers them with. */
import type { Definition } from '../code-index.ts';
import { lastName } from '../expression.ts';
import { statusCalled } from '../frameworks/http/status-names.ts';

const HTTP_LIBRARY =
  /@nestjs\/common|http-errors|@hapi\/boom|^(?:werkzeug|rest_framework|django)\b|\.ws\.rs|io\.ktor|Symfony|labstack\/echo|gofiber/;
const TAKES_STATUS =
  /^(?:(?:Http|HTTP|ResponseStatus|WebApplication|HttpResponse|ErrorResponse|BadHttpRequest)Exception|HttpError|create(?:Http)?Error)$/;
const OTHER_NAMES = new Map([
  ['Http404', 404],
  ['PermissionDenied', 403],
  ['AuthenticationFailed', 401],
  ['NotAuthenticated', 401],
  ['Throttled', 429],
  ['ParseError', 400],
  ['InternalServerError', 500],
  ['AccessDenied', 403],
]);
const UNCHECKED = /^(?:Illegal\w+|NoSuchElement|UnsupportedOperation|EntityNotFound|ResponseStatus|Security)Exception$/;
const BUILT_IN =
  /^(?:|Value|Key|Type|Range|Runtime|Lookup|Permission)Error$|^(?:|Runtime|Argument\w*|InvalidOperation|KeyNotFound|UnauthorizedAccess|Application)Exception$/;

/** What catches every error, in one language or another. */
export const ANY_ERROR: readonly string[] = ['Exception', 'Error', 'Throwable', 'BaseException', 'StandardError'];

export function takesStatus(path: string): boolean {
  return TAKES_STATUS.test(lastName(path));
}

/** The status of an error that an HTTP library offers, such as `NotFoundException` or `Boom.conflict`. */
export function statusOfLibraryError(path: string, { file }: Definition): number | undefined {
  const [first] = path.split('.');
  const module = file.outline.imports.find(({ names }) => names.some(({ alias }) => alias === first))?.module ?? '';
  if (!HTTP_LIBRARY.test(module) && !/(?:^|\.)httpErrors\.\w+$/.test(path)) return undefined;
  const name = lastName(path).replace(/^Err(?=[A-Z])|(?:Http)?Exception$/, '');
  // Django's own `ValidationError` gets no answer.
  if (name === 'ValidationError') return module.startsWith('rest_framework') ? 400 : undefined;
  const status = OTHER_NAMES.get(name) ?? statusCalled(name);
  return status && status >= 400 ? status : undefined;
}

/** Undefined for a library's type whose bases are not known here. */
export function basesOfLibraryError(name: string): string[] | undefined {
  if (UNCHECKED.test(name)) return ['RuntimeException'];
  return BUILT_IN.test(name) ? [] : undefined;
}
