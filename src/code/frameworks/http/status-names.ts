/** The names that frameworks give to HTTP statuses, whatever their spelling. */

/** Node's `STATUS_CODES` lacks the older and .NET names, and changes between versions. */
const NAMES: Readonly<Record<number, string>> = {
  200: 'ok',
  201: 'created',
  202: 'accepted',
  204: 'nocontent',
  205: 'resetcontent',
  206: 'partialcontent',
  207: 'multistatus',
  301: 'movedpermanently moved',
  302: 'found movedtemporarily redirect',
  303: 'seeother',
  304: 'notmodified',
  307: 'temporaryredirect',
  308: 'permanentredirect',
  400: 'badrequest',
  401: 'unauthorized',
  402: 'paymentrequired',
  403: 'forbidden',
  404: 'notfound',
  405: 'methodnotallowed',
  406: 'notacceptable',
  408: 'requesttimeout',
  409: 'conflict',
  410: 'gone',
  411: 'lengthrequired',
  412: 'preconditionfailed',
  413: 'payloadtoolarge contenttoolarge requestentitytoolarge requesttoolong',
  414: 'uritoolong requesturitoolong',
  415: 'unsupportedmediatype',
  416: 'rangenotsatisfiable requestedrangenotsatisfiable',
  417: 'expectationfailed',
  418: 'teapot imateapot iamateapot',
  422: 'unprocessableentity unprocessablecontent',
  423: 'locked',
  424: 'faileddependency',
  425: 'tooearly',
  426: 'upgraderequired',
  428: 'preconditionrequired',
  429: 'toomanyrequests',
  451: 'unavailableforlegalreasons',
  500: 'internalservererror',
  501: 'notimplemented',
  502: 'badgateway',
  503: 'serviceunavailable',
  504: 'gatewaytimeout',
  507: 'insufficientstorage',
};

const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([status, names]) => names.split(' ').map((name) => [name, Number(status)] as const)),
);

const NUMBERED = /^(?:HTTP_|Status)([1-5]\d\d)(?!\d)/;
const MARKED = /^(?:HTTP_STATUS_|HTTP_|SC_|Status(?=[A-Z]))(\w+)$/;
const HOLDER = /^(?:http_?status(?:_?codes?)?|status_?codes?|status|http_?codes?)$/i;
const MARKED_HOLDER = /^(?:|http|fiber|fasthttp|constants|\w*Response|HttpURLConnection|HttpStatus)$/;

export function isStatus(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 100 && value <= 599;
}

/** `NotFound`, `NOT_FOUND` and `notFound` are all 404. */
export function statusCalled(name: string): number | undefined {
  return BY_NAME.get(name.replaceAll('_', '').toLowerCase());
}

/** A library's constant, such as `HttpStatus.CREATED` or `http.StatusOK`, but not `OrderStatus.CREATED`. */
export function statusOfConstant(path: string): number | undefined {
  const [name = '', holder = ''] = path
    .replace(/\.(?:value|code)$/, '')
    .split('.')
    .reverse();
  const numbered = NUMBERED.exec(name)?.[1];
  if (numbered) return Number(numbered);
  const marked = MARKED.exec(name)?.[1];
  if (marked) return MARKED_HOLDER.test(holder) ? statusCalled(marked) : undefined;
  return HOLDER.test(holder) ? statusCalled(name) : undefined;
}
