/** Each line is one group of words and phrases that a spec and its code may use for one thing. */
const ACCOUNTS = `
login, sign in, logon, authenticate, auth, credentials
logout, sign out, logoff, end session
register, sign up, onboard, enrol, enroll, create account, new user
user, account, member, customer, subscriber
profile, account, my account, user details, personal info
password, passphrase, pwd, passwd
forgot password, reset password, recover password, account recovery
otp, one time password, one time code, passcode, verification code, totp, mfa, two factor, multi factor, 2FA
authorize, authorise, permission, privilege, access control, role, rbac, acl
unauthorized, unauthorised, unauthenticated
forbidden, access denied, disallowed, permission denied
admin, superuser, staff
session, token, jwt, bearer, cookie
lock, lockout, block, suspend, ban, freeze
hash, digest, bcrypt, argon, scrypt, pbkdf, password encoder
encrypt, cipher, crypto, aes, tls
secure storage, keychain, keystore, secure store, vault
biometric, fingerprint, face id, touch id, local auth
sso, single sign on, oauth, oidc, saml, social login
rate limit, throttle, quota, too many requests
captcha, recaptcha, hcaptcha, turnstile
csrf, xsrf, antiforgery
sanitize, sanitise, escape, xss
audit, log, trail, history, journal
organization, organisation, org, company, tenant, workspace
team, group, crew`;

const FINANCE = `
payment, pay, transaction, transfer, remittance, charge, debit, credit
loan, credit, borrow, lend, advance, finance, emi, instalment, installment
kyc, know your customer, verification, identity, document, aadhaar, pan
refund, reimburse, chargeback, money back
invoice, bill, receipt, statement
price, cost, amount, fee, fare
balance, funds, wallet
tax, vat, gst
currency, money, fx
expense, spend, outgoing
income, revenue, earnings`;

const RETAIL = `
cart, basket, bag, shopping cart, cart items, trolley
checkout, payment, purchase, order summary, buy
order, purchase, transaction, booking
product, item, listing, sku, variant, article
inventory, stock, availability, in stock
wishlist, wish list, favorite, favourite, saved, bookmark, starred
discount, coupon, voucher, promo, promotion, offer
shipping, delivery, shipment, fulfilment, fulfillment, dispatch
review, rating, feedback, stars
quantity, qty, count
catalog, catalogue, menu
reward, loyalty, points, coins
seller, vendor, merchant, supplier`;

const HEALTH = `
patient, user, member, beneficiary
appointment, booking, schedule, slot, reservation, visit
record, history, chart, medical record, ehr
prescription, medication, medicine, drug, dosage, dose, rx
diagnosis, condition, ailment, symptom, illness, disease
doctor, physician, provider, practitioner, specialist, clinician`;

const ACTIONS = `
create, add, register, insert, new
delete, remove, destroy, erase, discard, purge, drop
update, edit, modify, change, patch, amend
save, store, persist, write, record, insert
get, fetch, retrieve, load, read, find
show, display, view, render, present
hide, conceal, mask, redact, obscure
search, find, discover, explore, browse, query, lookup
search, filter, sort, browse, discover
sort, order, rank, arrange
validate, verify, check, confirm, ensure
reject, deny, refuse, decline, prevent, block, forbid
approve, accept, grant, allow, permit
cancel, abort, void, revoke, withdraw
invalidate, revoke, evict, expire, blacklist
clear, reset, empty, wipe, flush
enable, activate
disable, deactivate, inactive
start, begin, launch, initiate, init, open
finish, complete, done, finalize, finalise
stop, end, terminate, close, dismiss
resume, restore, continue, recover, rehydrate
retry, reattempt, backoff
send, submit, post, dispatch, emit, publish
select, choose, pick
tap, click, press
navigate, redirect, route, goto, push
calculate, compute, derive
increase, increment, raise
decrease, decrement, reduce, deduct, subtract
generate, build, produce, issue
assign, allocate, attach, associate, link
import, upload, ingest
export, download
sync, synchronize, synchronise, replicate
refresh, reload, renew
copy, duplicate, clone, clipboard
undo, revert, rollback
archive, soft delete, trash
scan, detect, discover
track, monitor, observe, watch
subscribe, follow, listen
normalize, normalise, canonical, trim, lower case`;

const THINGS = `
notification, alert, push, reminder, message, inbox, badge
settings, preferences, prefs, profile, configuration, options
dashboard, home, overview, summary, landing
report, analytics, statistics, stats, metrics, insights
email, mail, smtp, mailer
sms, text message
phone, mobile, telephone, tel
chat, conversation, thread
comment, note, remark, reply
image, photo, picture, img, avatar, thumbnail
file, attachment, document
address, location
postcode, postal code, zip
category, type, kind
tag, label
status, state
name, title
description, desc, details
task, todo, ticket
url, link, uri, href
id, uuid, guid, key
error, exception, failure, fault, err
warning, warn, alert, caution
message, msg
duplicate, unique, already exists, conflict, taken
invalid, malformed, bad request, illegal
missing, absent, nonexistent, unknown
required, mandatory, compulsory
empty, blank
max, limit, cap, exceed, ceiling
min, least, floor
length, size, len, characters, chars
expire, ttl, timeout, lifetime, deadline, max age
date, time, timestamp, datetime
total, sum, aggregate
page, paginate, pagination, cursor, offset, page size, infinite scroll, load more
descending, desc, newest, latest, recent
ascending, asc, oldest, earliest
previous, prev, back, last
screen, page, view
dialog, modal, popup, sheet, prompt
toast, snackbar, snack bar, banner, flash
button, btn
field, input
dropdown, select, picker, combobox
toggle, switch, checkbox
loading, spinner, progress, activity indicator, skeleton, busy
wizard, stepper, step
dark mode, dark theme, night mode, theme
language, locale, translation, localization, localisation, intl
accessibility, aria, screen reader, content description, semantics
offline, connectivity, network, reachability
real time, realtime, live, websocket, stream, snapshot
database, db, repository, dao
cache, redis, memoize
job, cron, scheduler, worker, background task
webhook, callback
health, healthz, liveness, readiness, heartbeat
environment, env
certificate, cert
spreadsheet, excel, xlsx, csv
chart, graph, plot
qr, qrcode, barcode
default, fallback, initial
deploy, pipeline, ci, docker, hosting
responsive, media query, viewport, breakpoint
indicator, badge, icon
navbar, navigation bar, nav, sidebar, drawer, menu
tooltip, hint, placeholder, helper text
autocomplete, typeahead, suggestion
bulk, batch
queue, broker, topic
log, logger, telemetry
backup, dump
feature flag, feature toggle
owner, author, creator
case insensitive, ignore case, lower case, ilike
alphanumeric, alphabet, charset`;

const STATUSES = `
201, created
302, redirect
400, bad request, validation error, invalid
401, unauthorized, unauthenticated
403, forbidden, access denied
404, not found
409, conflict, duplicate, already exists
410, gone
422, unprocessable, validation error
429, too many requests, rate limit
500, internal server error
503, service unavailable`;

export const SYNONYM_GROUPS: string[][] = [ACCOUNTS, FINANCE, RETAIL, HEALTH, ACTIONS, THINGS, STATUSES]
  .flatMap((table) => table.trim().split('\n'))
  .map((line) => line.split(', '));
