/** These say so wherever they stand in a name, as in `dbpassword`. */
const STEMS = /passw|passphrase|passcode|secret|token|credential|apikey|privatekey|accesskey|licen[cs]e/i;
/** These are parts of ordinary words, such as `bypass`, `keyboard` and `mapping`, so they must stand alone. */
const WORDS = /(?:^|[^a-z])(?:pass|pwd?|pin|psk|key|cred|auth|otp|salt|seed)s?(?![a-z])/;
/** A quantity that is about a credential, such as `tokenTTL` or `keySize`, is not one. */
const MEASURE = /[^a-z](?:ttl|seconds|minutes|hours|days|timeout|size|length|bits|count|port|limit)$/;

/** Whether a field, flag or variable of this name is likely to hold a credential. */
export function namesCredential(name: string): boolean {
  const words = name.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ').toLowerCase();
  return (STEMS.test(name) || WORDS.test(words)) && !MEASURE.test(words);
}
