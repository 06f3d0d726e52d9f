import { type DocumentNode, GraphQLError, Lexer, parse, Source, type Token, TokenKind } from 'graphql';
import { Refusal, refuse, requestError } from './errors.js';
import { exceeded, type Limits } from './limits.js';

/** The parser recurses, so brackets are counted before it runs. Fields reach the limit on depth long before this. */
const BRACKETS_PER_LEVEL = 4;

/**
 * Parses a document that is within the limits on tokens and nesting. graphql-js's messages quote the text,
 * which may hold a password, so a syntax error is described here by its place and the kind of token there.
 * @throws Refusal
 */
export function parseDocument(query: string, limits: Limits): DocumentNode {
  const source = new Source(query);
  let lastToken: Token | undefined;
  try {
    lastToken = countTokens(new Lexer(source), limits);
    const document = parse(source);
    // Each error would search the text for its nodes' lines. The tokens know them already: see `locationsOf`.
    source.body = '';
    return document;
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    const fault = lastToken
      ? `Unexpected ${kindAt(error.positions?.[0] ?? 0, lastToken)}.`
      : 'Invalid character, number or string.';
    throw new Refusal([requestError('GRAPHQL_PARSE_FAILED', `Syntax Error: ${fault}`, error)]);
  }
}

/** Gives the last token, which is linked to those before it. */
function countTokens(lexer: Lexer, limits: Limits): Token {
  let [tokens, open] = [0, 0];
  for (;;) {
    const token = lexer.advance();
    const { kind, prev } = token;
    // The tree keeps comments as tokens too.
    for (let before = prev; before?.kind === TokenKind.COMMENT; before = before.prev) tokens++;
    if (kind !== TokenKind.EOF) tokens++;
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) open++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open--;
    if (tokens > limits.tokens) throw refuse(exceeded(limits, 'tokens'));
    if (kind === TokenKind.EOF) return token;
    if (open > BRACKETS_PER_LEVEL * limits.depth) throw refuse(exceeded(limits, 'depth'));
  }
}

function kindAt(position: number, lastToken: Token): string {
  let token = lastToken;
  while (token.start > position && token.prev) token = token.prev;
  if (token.kind === TokenKind.EOF) return 'end of the document';
  return /^\w/.test(token.kind) ? token.kind : `"${token.kind}"`;
}
