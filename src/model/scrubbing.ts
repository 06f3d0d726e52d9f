import { type Fingerprints, NO_FINGERPRINTS, replacerOf } from './fingerprints.js';

// Takes credentials out of text that people and controllers wrote. No pattern can be complete, so this is best
// effort. Tenants choose the text, so no pattern may go over the same characters from more than a few starts.

export const REDACTED = '[REDACTED]';

/** The end of the name of a flag, key or parameter whose value is a credential. */
const NAME = String.raw`(?:passw(?:or)?d|passphrase|pwd|token|secret|credentials?|signature|(?:api|access|secret|private|[_-])key|[_.-]pass)`;
/** In double quotes, in those of JSON within a string, or in single quotes. The opening quote has been passed. */
const QUOTED = String.raw`(?<=\\")(?:[^"\\]|\\{3}"|\\(?!"))+|(?<=[^\\]")(?:[^"\\]|\\.)+|(?<=')[^']+`;
/** A comma or an ampersand ends it only before another pair, a quote or a space. */
const UNQUOTED = String.raw`(?:[^\s"&,]|[&,](?![\w.-]{1,60}=|[\s"]|$))*`;
const QUOTE = String.raw`(?:\\?"|')`;

const FLAG = String.raw`(?<![\w-])--[\w-]{0,40}${NAME}`;

// Each pattern keeps its first group, and the rest of its match is the credential.

const IN_URLS = [
  // A password may hold an unescaped slash or @. A port, and the digest of an image, are no passwords.
  /(:\/\/)[^\s/:@"]*:(?!\d+[/?,])(?:(?!:\/\/)[^\s"]){0,256}(?=@(?!sha256:))/g,
  /(:\/\/)(?!git@)[^\s/"]+(?=@(?!sha256:))/g,
  new RegExp(String.raw`([?&](?:[\w.-]{0,40}${NAME}|key|sig)=)[^\s"'&\\]+`, 'gi'),
];

const PRIVATE_KEY = /()-----BEGIN [A-Z ]{0,40}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,60}-----|$)/g;

const IN_TEXT = [
  PRIVATE_KEY,
  ...IN_URLS,
  // An address with no scheme: user:password@host:port, and MySQL's user:password@tcp(host).
  /(\w:)[^\s/:@"]{1,128}(?=@(?:tcp\(|(?!sha256:)[\w.-]{1,253}:\d))/g,
  /(\b(?:Bearer|Basic) )(?=[\w+/=.~-]{0,40}[\dA-Z=])[\w+/=.~-]{16,}/g,
  /(\bAuthorization: token |\s(?:-u|--user)[ =][^\s:]{1,100}:)[^\s"']+/g,
  // A JSON web token, a kubeadm bootstrap token, an AWS access key, and tokens of GitHub, GitLab, Slack and k3s.
  /()(?<![\w-])(?:eyJ[\w-]{8,}\.[\w-]+\.[\w-]*|[a-z\d]{6}\.[a-z\d]{16}\b|A[KS]IA[A-Z\d]{16}|(?:gh[opsu]_|github_pat_|glpat-|xox[abp]-)[\w-]{20,}|K10[a-f\d]{64}::\S+)/g,
  // Cluster API quotes the value of a variable that does not fit its schema, however short it is.
  /(variables\[[^\s:[\]]{1,253}\][^\s:]{0,100}: (?:Invalid|Unsupported) value: ")(?:[^"\\]|\\.)+/g,
  // name="value", "name": "value", --name 'value', and "--name","value".
  new RegExp(String.raw`((?:${NAME}${QUOTE}? ?[=:] ?|${FLAG}(?: |${QUOTE}, ?))${QUOTE})(?:${QUOTED})`, 'gi'),
  // name=value, "name": 1234, --name value, and Name:value as Go prints a struct.
  new RegExp(
    String.raw`(${NAME}(?:=|": ?(?=\d))|${FLAG} (?!-)|(?:password|token):|--from-literal[= ][\w.-]{1,253}=)(?!\\")[^\s"'&,]${UNQUOTED}`,
    'gi',
  ),
  // A line of YAML or INI. Within a line, "invalid token: expired" is prose.
  new RegExp(String.raw`^([ \t+-]{0,40}(?:\w[\w.-]{0,60})?${NAME}(?:: | = ))[^\s"'].*`, 'gim'),
];

/** Nothing in `IN_TEXT` matches a text that has none of these, and most messages have none. */
const SUSPECT = /[=:]|--|[\w-]{16}|B(?:earer|asic) |eyJ/;

/** The API server allows no more in all the annotations of an object. */
const MAX_TEXT_LENGTH = 256 * 1024;

function without(forms: readonly RegExp[], text: string): string {
  return forms.reduce((rest, form) => rest.replace(form, `$1${REDACTED}`), text);
}

/** Gives a text without those values, or anything that has the form of a credential. */
export function scrubberOf(hidden: Fingerprints = NO_FINGERPRINTS): (text: string) => string {
  const withoutHidden = replacerOf(hidden, REDACTED);
  return (text) => {
    const rest = text.length > MAX_TEXT_LENGTH ? undefined : withoutHidden(text);
    if (rest === undefined) return REDACTED;
    return SUSPECT.test(rest) ? without(IN_TEXT, rest) : rest;
  };
}

export function mayHoldCredential(field: string): boolean {
  return (field.includes('://') && /[@=]/.test(field)) || field.includes('PRIVATE KEY');
}

/** For a field that is not prose. Names and ids are followed, so nothing that merely looks like a token is touched. */
export function scrubField(field: string): string {
  return without([PRIVATE_KEY, ...IN_URLS], field);
}

/** As it is, and as Go quotes it: once, or twice for JSON within a message. */
export function spellingsOf(value: string): string[] {
  if (!/[^ -~]|["\\<>&]/.test(value)) return [value];
  const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inJson = quoted(value).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return [...new Set([value, quoted(value), quoted(quoted(value)), inJson, quoted(inJson)])];
}
