const MIB = 1024 * 1024;

/** Sizes are binary, so that a file shown as 500 MB by any computer fits. */
export const LIMITS = {
  fileBytes: 500 * MIB,
  pagesPerFile: 5000,
  /** A 36 × 48 inch sheet scanned at 400 dpi has 276 million. */
  pixelsPerPage: 300_000_000,
  /** 500 letter pages at 300 dpi have 4.2 billion. */
  pixelsPerFile: 5_000_000_000,
  /** HEIC is decoded whole. The largest phone photos of this kind have 50 million. */
  pixelsPerHeic: 64_000_000,
  inspectionSeconds: 180,
  inspectionMemoryBytes: 2048 * MIB,
  /** A dense sheet that takes longer to draw is accepted without a thumbnail. */
  thumbnailSeconds: 20,
} as const;

/** "500 MB", "1.2 GB", "34 kB". */
export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  if (bytes < MIB) return `${Math.round(bytes / 1024)} kB`;
  const [unit, size] = bytes < 1024 * MIB ? ["MB", MIB] : ["GB", 1024 * MIB];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

export const FILE_TOO_LARGE =
  `This file is larger than the limit of ${formatBytes(LIMITS.fileBytes)}. ` +
  "Split it into parts, or save it at a lower resolution, and add it again.";
