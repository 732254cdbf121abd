// What a spreadsheet may leave in a cell in place of its value.

/** `#REF!`, `#N/A` and `Err:502`, in any language. */
const FORMULA_ERROR =
  /^(#[¡¿]?[\p{Lu}\d_./ ]{2,30}[!?]|#(\p{Lu}[/.]\p{Lu}\.?|NV|YOK|SAKNAS|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA)|(Err|Error|Erro|Errore|Erreur|Fehler|Ошибка)\s?:\s?\d{3})$/u;

/** Signs that text which was read as Windows-1252 is in some other code page. */
const FOREIGN_TEXT = [
  // Cyrillic, Greek and East Asian text gives runs of accented letters and signs.
  /[^\0-\x7f\s’‘“”«»…–—€°]{3}/,
  /^[^a-z]*[^\0-\x7f\s’‘“”«»…–—€°]{2}[^a-z]*$/i,
  /^[^\0-\x7f]{2}$/,
  // Central European, Turkish, Mac and DOS text puts signs or capitals within words.
  /[\x81\x8d\x8f\x90\x9dƒˆ˜†‡‰ýþðÝÞÐ]/,
  /\p{L}[¡¿£¥¹³¼½¾¸¦¨¯±‚„”‹›•]\p{L}|\p{Ll}[‚„¹¿ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜŠŽŸŒ]|[£¥³Ÿ]\p{Ll}/u,
  /ì\p{L}|[øèùòê].*[šž]|[šž].*[øèùòê]/u,
];

export function isFormulaError(text: string): boolean {
  return FORMULA_ERROR.test(text);
}

/** Why a cell's text is not what its spreadsheet showed or meant. `isLegacy` says that the file is not Unicode. */
export function misreadingOf(text: string, isLegacy: boolean): string | undefined {
  if (isFormulaError(text)) return `holds the formula error ${text}; mend it in the spreadsheet`;
  const start = text.slice(0, 500);
  if (text.includes('\uFFFD') || (isLegacy && FOREIGN_TEXT.some((sign) => sign.test(start)))) {
    return 'is in a code page that cannot be told from the file; save the sheet as "CSV UTF-8"';
  }
  return undefined;
}

/** Whether a file is a workbook, which is a zip or an OLE file, and no CSV. */
export function isWorkbook(text: string): boolean {
  return ['PK\x03\x04', 'ÐÏ\x11à', '\uFFFD\uFFFD\x11'].some((start) => text.startsWith(start));
}
