/** Things that software commonly does, each with the words that any way of building it would leave in the code. */

export interface Capability {
  name: string;
  /** How a criterion names it. */
  named: RegExp;
  /** Words and phrases, parted by commas. One of them in live code means that it may be there. */
  signs: string;
  /** A user does it, so a model or a setting that is named for it is not enough. */
  isAction?: boolean;
}

const IDENTITY_SERVICES =
  'oauth, oidc, openid, saml, sso, keycloak, clerk, cognito, supabase, firebase auth, next auth, better auth, allauth, devise, msal, okta, identity api, identity ui, contrib auth, xsuaa';
const MAIL =
  'smtp, nodemailer, sendgrid, mailgun, postmark, resend, ses, mailer, mail sender, mime, send mail, send email, email service, mail service, email sender';

function capability(name: string, named: string, signs: string): Capability {
  return { name, named: new RegExp(`\\b(?:${named})(?![\\w-])`, 'i'), signs };
}

function action(name: string, named: string, signs: string): Capability {
  return { ...capability(name, named, signs), isAction: true };
}

/** The verb after "can" or "to", with its object. */
function ability(verb: string, signs: string): Capability {
  return action(
    `a way to ${verb}`,
    `(?<=(?:can|able to|(?:allows?|enables?) .{1,30} to) )${verb}(?= [a-z])`,
    `${verb}, ${signs}`,
  );
}

/** A service or library that a criterion says to use. Nothing can use one without naming it, or what it is reached through. */
function product(name: string, signs = ''): Capability {
  const named = new RegExp(
    `(?<=\\b(?:us(?:e|es|ing)|via|through|(?:stored|cached|kept) in) (?:the |an? )?)${name}(?![\\w/-])`,
  );
  return { name, named, signs: [name.toLowerCase(), signs].filter(Boolean).join(', ') };
}

export const CAPABILITIES: readonly Capability[] = [
  capability(
    'a way to sign in',
    '(?:to|can|they|users?) (?:successfully )?(?:sign|log)s? ?in|(?:sign-in|log-?in) (?:page|screen|form|attempts?)',
    `login, sign in, logon, verify password, verify hashed, check password, compare password, bcrypt compare, authentication manager, create session, ${IDENTITY_SERVICES}`,
  ),
  action(
    'a way to sign out',
    '(?:sign|log)s?[ -]?out',
    `logout, sign out, logoff, destroy session, session destroy, delete session, revoke session, end session, ${IDENTITY_SERVICES}`,
  ),
  action(
    'password reset',
    'password (?:reset|recovery)|(?:reset|forgot(?:ten)?|recover)s? (?:their |the |a |my )?password',
    `forgot, password reset, reset password, reset token, recover, ${IDENTITY_SERVICES}`,
  ),
  capability(
    'two-factor authentication',
    '(?:two|multi)[- ]factor|2FA|MFA|TOTP',
    `mfa, totp, otp, two factor, multi factor, fa, authenticator, speakeasy, ${IDENTITY_SERVICES}`,
  ),
  capability(
    'social sign-in',
    'OAuth2?|SSO|single sign-on|social (?:login|sign-in)',
    `google, github, facebook, apple, ${IDENTITY_SERVICES}`,
  ),
  action(
    'a way to change a password',
    'changes? (?:their |the |a |my )?(?:own )?password|set a new password',
    `change password, password change, update password, new password, current password, old password, reset password, set password, ${IDENTITY_SERVICES}`,
  ),
  ability('archive', 'hide, trash, inactive, deactivate, deleted at'),
  ability('share', 'invite, collaborator, clipboard, public link, action send, activity view'),
  ability('duplicate', 'clone, copy'),
  ability('merge', 'combine, consolidate'),
  ability('reorder', 'move, drag, position, sortable, swap, sort order'),
  ability('pin', 'sticky, star, favorite'),
  ability('bookmark', 'favorite, favourite, saved, star, wishlist'),
  ability('snooze', 'postpone, defer, remind later'),
  ability('reschedule', 'postpone, move, update, edit'),
  ability('refund', 'reimburse, chargeback, reverse'),
  product('Auth0', 'jwks, jwt bearer, oidc, openid, resource server'),
  product('Stripe'),
  product('PayPal', 'braintree'),
  product('Razorpay'),
  product('Twilio'),
  product('SendGrid', 'smtp'),
  product('Cloudinary'),
  product('Redis', 'ioredis, upstash, valkey, jedis, lettuce, cacheable, bull, bullmq, celery, sidekiq, kv'),
  product('Elasticsearch', 'elastic, opensearch'),
  product('Kafka', 'cloud stream'),
  product('RabbitMQ', 'rabbit, amqp, pika, celery, mass transit'),
  product('Firebase', 'firestore, fcm'),
  product('Supabase'),
  product('Flutter Secure Storage', 'secure storage'),
  capability('a captcha', '(?:re)?captcha', 'captcha, recaptcha, hcaptcha, turnstile'),
  capability(
    'rate limiting',
    'rate[- ]limit(?:s|ed|ing)?|throttl(?:e|ed|ing)',
    'rate limit, ratelimit, throttle, limiter, bucket, 429, many requests, slowapi, quota, limit req',
  ),
  capability(
    'file upload',
    'upload(?:s|ed|ing)?',
    'upload, multipart, multer, busboy, formidable, form data, form file, file field, image field, file reader, file picker, image picker, presigned, put object, dropzone, type file, attach',
  ),
  capability('attachments', 'attachments?', 'attach, upload, multipart, blob, file url'),
  capability(
    'export',
    '(?<=to |can |must |shall )export(?! (?:an? |the )?(?:;|function|constant|type|class|interface|component))',
    'export, download, csv, xlsx, pdf, content disposition, blob',
  ),
  capability('CSV files', 'CSV', 'csv, papa, comma separated'),
  capability(
    'Excel files',
    '(?<=(?:to|as|an|in|from|or|and) )Excel|Excel (?:files?|export|format)|XLSX',
    'excel, xlsx, xls, workbook, spreadsheet, csv',
  ),
  capability('PDF files', 'PDFs?', 'pdf, jspdf, pdfkit, reportlab, weasyprint, itext, itextpdf, puppeteer, print'),
  capability(
    'pagination',
    'paginat(?:e|ed|ion)',
    'paginate, page size, page number, per page, pageable, page request, offset, cursor, skip, limit, load more, next page, current page',
  ),
  capability(
    'sending email',
    '(?:sends?|sent|sending) (?:\\w+ ){0,4}(?<!(?:duplicate|valid|malformed|existing|registered|unknown|empty) )e-?mails?(?! address)|(?<=(?:send|sent|deliver|notif)\\w* .{0,60})(?:via|by) e-?mail(?! address| and| or)|e-?mail notifications?',
    `${MAIL}, queue, publish, ${IDENTITY_SERVICES}`,
  ),
  capability('SMS messages', 'SMS', 'sms, twilio, vonage, nexmo, sns, text message, verify phone, phone auth'),
  capability(
    'push notifications',
    'push notifications?',
    'fcm, apns, firebase messaging, web push, webpush, push manager, push notification, push token, notification, one signal, onesignal',
  ),
  capability(
    'notifications',
    '(?:sends?|receives?|triggers?|gets?) (?:\\w+ ){0,2}notifications?',
    `notification, notify, alert, toast, snackbar, banner, reminder, ${MAIL}`,
  ),
  capability(
    'authentication',
    '(?:requires?|enforces?) (?:valid )?authentication|JWTs?|Bearer tokens?',
    `jwt, jwks, bearer, authorize, authenticate, auth, login, session, jose, ${IDENTITY_SERVICES}`,
  ),
  capability(
    'search',
    '(?<=to |can )search|search (?:bar|box|field)',
    'search, keyword, lookup, query, ilike, icontains, regex',
  ),
  capability('sharing', 'share (?:button|sheet)', 'share, action send, activity view'),
  capability(
    'pull to refresh',
    'pull(?:s|ing)?[- ](?:down )?to[- ]refresh',
    'pull, refresh control, refresh indicator, refreshable, swipe refresh, refreshing, refresher',
  ),
  capability(
    'API documentation',
    'Swagger(?: UI)?',
    'swagger, openapi, springdoc, fastapi, redoc, spectacular, flasgger, restx, ninja, scalar',
  ),
  capability('WebSockets', 'web ?sockets?', 'websocket, socket, ws, wss, signal, stomp, sockjs'),
  capability('webhooks', 'web ?hooks?', 'webhook, hook, callback'),
  capability(
    'an audit log',
    'audit (?:logs?|trails?|records?|entr(?:y|ies))',
    'audit, history, activity, journal, event log, logger, logging',
  ),
  capability('a dark theme', 'dark (?:mode|theme)', 'dark, night, theme'),
  capability('drag and drop', 'drag[- ](?:and|&|n)[- ]drop', 'drag, draggable, dnd, drop, sortable, reorder, on move'),
  capability('QR codes', 'QR', 'qr, qrcode, barcode'),
  capability('charts', '(?:bar|pie|line) (?:charts?|graphs?)', 'chart, graph, plot, recharts, canvas, svg, pie'),
  capability('undo', 'undo', 'undo, revert, restore, history'),
  capability(
    'biometrics',
    'biometrics?|fingerprint (?:authentication|login)|Face ID',
    'biometric, fingerprint, face id, local auth, webauthn, passkey',
  ),
];
