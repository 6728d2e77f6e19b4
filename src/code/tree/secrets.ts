const ENVIRONMENT_FILE =
  /^\.env(rc)?(?![a-z])|\.env$|^env(\.(local|dev|development|staging|prod|production))?$|^\.(dev\.vars|flaskenv)/i;
const EXAMPLE = /(^|[._-])(example|sample|template|dist|defaults)(\.env)?$/i;
const KEY_FILE = /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|tfstate|tfvars|enc)$|^id_(rsa|dsa|ecdsa|ed25519)$/i;
const CREDENTIALS =
  /^(secrets?|credentials)\.(json|ya?ml|toml|properties)$|^(service-?account|client_secret).*\.json$|adminsdk.*\.json$|^(google-services\.json|GoogleService-Info\.plist|(local|key|keystore)\.properties|local\.settings\.json|\.(npmrc|netrc|pypirc|pgpass|htpasswd))$/i;

/** A file of this name is never opened, whatever the user includes. */
export function isSecret(name: string): boolean {
  return (ENVIRONMENT_FILE.test(name) && !EXAMPLE.test(name)) || KEY_FILE.test(name) || CREDENTIALS.test(name);
}
