import { printParseErrorCode, visit } from 'jsonc-parser';
import { ContentError, type Fault, formatPath, quote } from '../../content/faults.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Source } from './source.js';

/** Deep enough for any legal file, and shallow enough for a recursive parser. */
export const DEEPEST_JSON = 256;
const MOST_DUPLICATES = 100;

const SYNTAX_FAULTS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'expected JSON here; names and text need straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the file to end here',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  UnexpectedEndOfNumber: 'this number is not finished',
  InvalidUnicode: 'a \\u escape needs four hexadecimal digits',
  InvalidEscapeCharacter: 'this text has an unknown escape; write a backslash as \\\\',
  InvalidCharacter: 'this text holds a control character; write a tab as \\t',
};

interface OpenValue {
  readonly value: unknown[] | Record<string, unknown>;
  key: string | number;
}

/** Parses JSON that a program wrote, at full speed, and falls back on the typed form. */
export function parseSavedJson(source: Source): unknown {
  checkSize(source);
  try {
    return JSON.parse(source.text);
  } catch {
    return parseTypedJson(source);
  }
}

/** Parses JSON as people type it, with comments and trailing commas. A repeated key is a fault. */
export function parseTypedJson(source: Source): unknown {
  checkSize(source);
  const result: unknown[] = [];
  const open: OpenValue[] = [{ value: result, key: 0 }];
  const duplicates: Fault[] = [];
  const sharedTexts = new Map<unknown, unknown>();

  function add(value: unknown): void {
    const parent = open.at(-1) as OpenValue;
    if (Array.isArray(parent.value)) parent.key = parent.value.push(value) - 1;
    else if (parent.key !== '__proto__') parent.value[parent.key] = value;
    else Object.defineProperty(parent.value, parent.key, { value, enumerable: true, configurable: true });
  }

  function begin(value: OpenValue['value'], offset: number): void {
    if (open.length > DEEPEST_JSON) source.fail('is nested too deeply', offset);
    add(value);
    open.push({ value, key: 0 });
  }

  visit(
    source.text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue(value: unknown) {
        // A map repeats a few terrain names millions of times.
        if (typeof value === 'string' && sharedTexts.size < 10_000 && !sharedTexts.has(value)) {
          sharedTexts.set(value, value);
        }
        add(sharedTexts.get(value) ?? value);
      },
      onObjectProperty(key, offset) {
        const parent = open.at(-1) as OpenValue;
        parent.key = key;
        if (!Object.hasOwn(parent.value, key) || duplicates.length >= MOST_DUPLICATES) return;
        const path = formatPath(open.slice(1).map((level) => level.key));
        duplicates.push(source.fault(`${quote(key)} is given twice; remove or rename one`, offset, path));
      },
      onError(code, offset) {
        if (source.text.trim() === '') source.fail('is empty');
        const name = printParseErrorCode(code);
        const fault =
          (name === 'InvalidSymbol' && explainSymbol(source, offset)) ||
          (SYNTAX_FAULTS[name] ?? 'this is not JSON');
        source.fail(offset >= source.text.length ? `the file ends too soon: ${fault}` : fault, offset);
      },
    },
    { allowTrailingComma: true },
  );
  if (duplicates.length > 0) throw new ContentError(source.subject, duplicates);
  return result[0];
}

function explainSymbol({ text }: Source, offset: number): string | undefined {
  const start = text.slice(offset, offset + 12);
  if (/^(NaN|Infinity)/.test(start)) return 'a number must be finite';
  if (start.startsWith('```')) return 'remove the Markdown fence round the JSON';
  return /^[\s\p{C}]/u.test(start)
    ? 'remove the invisible character here, such as a no-break space'
    : undefined;
}

function checkSize(source: Source): void {
  const { jsonParts, jsonValues } = IMPORT_LIMITS;
  if (source.text.length <= jsonParts) return;
  // Colons also stand in tile names, so only those that follow a key are counted.
  let fields = 0;
  for (const key = /"\s*:/g; key.test(source.text); ) fields++;
  if (source.count('{[') + fields > jsonParts) {
    source.fail(`is too large: the limit is ${jsonParts} objects, lists and fields`);
  }
  if (source.count(',') > jsonValues) source.fail(`is too large: the limit is ${jsonValues} values`);
}
