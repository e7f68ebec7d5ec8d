import type { Bounds, Position, Shape } from "../geometry/index.ts";

export type Family = "housing" | "storage" | "system" | "area";

export interface SheetFeature {
  name: string;
  shape: Shape;
  family?: Family;
  stage?: "existing" | "modified" | "proposed";
  /** For the table, in whole sentences. Its size is measured from its shape. */
  description?: string;
  /** It is only there to show where the others are: it is drawn pale, and left out of the table. */
  context?: boolean;
}

/** An aerial photo with north at the top. */
export interface Photo {
  /** In RGB. */
  jpeg: Uint8Array;
  width: number;
  height: number;
  bounds: Bounds;
  credit: string;
}

export interface SoilSurvey {
  areas: { symbol: string; name: string; shape: Shape }[];
  credit: string;
}

/** One site on one sheet. */
export interface SitePlan {
  site: string;
  /** Its address and legal description, a line each. */
  place: string[];
  features: SheetFeature[];
  productionArea?: Shape;
  /** Marks the site on a location map. */
  pin?: Position;
  notes: string[];
  /** A location map takes in the land around the site, and is drawn only with its `photo` or its `soils`. */
  background?: "aerial" | "soils";
  photo?: Photo;
  soils?: SoilSurvey;
}

/** A set of sheets, as plain data. */
export interface Drawing {
  title: string;
  owner: string;
  /** Who drew the shapes, and what the sheet is not. */
  caveat: string;
  plans: SitePlan[];
}
