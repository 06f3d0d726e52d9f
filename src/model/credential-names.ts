/** These say so wherever they stand in a name, as in `dbpassword`. */
const STEMS = /passw|passphrase|passcode|secret|token|credential|apikey|privatekey|accesskey|licen[cs]e/i;
/** These are parts of ordinary words, such as `bypass`, `keyboard` and `mapping`, so they must stand alone. */
const WORDS = /(?:^|[^a-z])(?:pass|pwd?|pin|psk|key|cred|auth|otp|salt|seed)s?(?![a-z])/;
/** What only describes a credential, such as `tokenTTL`, `keySize` or `authMode`, is not one. */
const DESCRIPTION =
  /[^a-z](?:ttl|seconds|minutes|hours|days|timeout|size|length|bits|count|port|name|type|mode|method|policy)$/;

/** Whether a field or variable of this name is likely to hold a credential. */
export function namesCredential(name: string): boolean {
  const words = name
    .slice(-100)
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .toLowerCase();
  return (STEMS.test(name.slice(-100)) || WORDS.test(words)) && !DESCRIPTION.test(words);
}
