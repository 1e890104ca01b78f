// Numbers as a language writes them, and as people type them.
const UNITS = [["year", 31_557_600], ["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 0.5]] as const;

export function durationIn(locale: string, seconds: number): string {
  const [unit, length] = UNITS.find(([, own]) => seconds >= 2 * own) ?? ["millisecond", 0.001];
  const value = unit === "second" ? seconds : seconds / length;
  const digits = value < 10 ? 1 : 0;
  return value.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long", minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** A Chinese keyboard gives full-width digits and commas. */
export const narrowed = (typed: string): string => typed.normalize("NFKC").trim();

/** A typed number without the separators of thousands. Other commas stay, so that "0,5" is refused and not read as 5. */
export const ungrouped = (typed: string): string => narrowed(typed).replace(/^[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?$/, (number) => number.replace(/[,\s]/g, ""));
