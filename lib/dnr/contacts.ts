const CAFO_PAGES = "https://dnr.wisconsin.gov/topic/CAFO";

/**
 * Every address and phone number that the portal gives out. They come from stored copies of the state's pages,
 * and none was checked live, so correct them here. If a page has moved, `cafoPage` is the way to find it.
 */
export const DNR = {
  phone: "1-888-936-7463",
  /** Answered 24 hours a day. */
  spillHotline: "1-800-943-0003",
  /** From the note to NR 243.05(1). */
  mail: "Wisconsin DNR, Bureau of Watershed Management, P.O. Box 7921, Madison, WI 53707",
  cafoPage: CAFO_PAGES,
  firstTimeApplicants: `${CAFO_PAGES}/FirstTimeApplicants.html`,
  plansAndSpecifications: `${CAFO_PAGES}/plansSpecifications.html`,
  questions: `${CAFO_PAGES}/FAQ.html`,
  forms: `${CAFO_PAGES}/PermitForms.html`,
  specialists: `${CAFO_PAGES}/Contacts.html`,
  ePermitting: "https://permits.dnr.wi.gov/water",
  myWisconsinId: "https://apps.wisconsin.gov",
  myWisconsinIdPhone: "608-471-6667",
  snapPlus: "https://snapplus.wisc.edu",
} as const;

/** The words that send a reader to DNR. Pages, mail and PDFs look for them, and add how to get there. */
export const SENDS_TO_DNR =
  /\b((?:ask|asking|call|contact|write to|(?:confirm|check)(?: it| them| this)? with) DNR\b(?!')|tell DNR(?=[:,]))/i;

export const HOW_TO_REACH_DNR = `To reach DNR, call ${DNR.phone} and ask for your county's CAFO specialist. Report a spill at any hour to ${DNR.spillHotline}.`;
