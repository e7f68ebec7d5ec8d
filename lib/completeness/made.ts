const MADE = "made.";

/** Kept among an attachment's confirmations: the portal made it, from data with this fingerprint. */
export const madeNote = (fingerprint: string): string => MADE + fingerprint;
export const isMadeNote = (confirmed: string): boolean => confirmed.startsWith(MADE);

export const isMade = ({ confirmed }: { confirmed: readonly string[] }): boolean =>
  confirmed.some(isMadeNote);
