// One picture in every format: red and green above, blue and black below.
import sharp from "sharp";

const QUARTERS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], black: [0, 0, 0] };
const COLORS = { ...QUARTERS, white: [255, 255, 255] };

export const UPRIGHT = "red green blue black";

export function picture(width = 600, height = 400) {
  const raw = { width: 2, height: 2, channels: 3 };
  return sharp(Buffer.from(Object.values(QUARTERS).flat()), { raw }).resize(width, height, {
    fit: "fill",
    kernel: "nearest",
  });
}

/** The colors around the middle of a rendered page, in reading order. */
export function quartersOf({ width, height, data }) {
  return [-20, 20]
    .flatMap((down) =>
      [-20, 20].map((across) => 3 * (((height >> 1) + down) * width + (width >> 1) + across)),
    )
    .map((at) => {
      const distance = (name) =>
        COLORS[name].reduce((sum, value, channel) => sum + Math.abs(value - data[at + channel]), 0);
      return Object.keys(COLORS).sort((a, b) => distance(a) - distance(b))[0];
    })
    .join(" ");
}

const word = (value: number, size = 4) => Buffer.from(value.toString(16).padStart(size * 2, "0"), "hex");
const bytes = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === "number" ? word(part) : Buffer.from(part))));

/**
 * An uncompressed TIFF. Each page is black in its upper left quarter, at one bit a pixel. `tags` adds or replaces
 * tags; those from 282 to 283 are resolutions.
 */
export function tiff(pages: { width: number; height: number; tags? }[]) {
  const parts = [bytes("MM\0*", 8)];
  let at = 8;
  for (const [index, { width, height, tags = {} }] of pages.entries()) {
    const rowBytes = Math.ceil(width / 8);
    const pixels = Buffer.alloc(rowBytes * height);
    for (let row = 0; row < height / 2; row++)
      pixels.fill(255, row * rowBytes, row * rowBytes + (rowBytes >> 1));
    const all = {
      256: width,
      257: height,
      258: 1,
      259: 1,
      262: 0,
      273: 0,
      278: height,
      279: pixels.length,
      282: 72,
      283: 72,
      ...tags,
    };
    const values = at + 6 + 12 * Object.keys(all).length;
    const entries = Object.entries({ ...all, 273: values + 16 }).map(([key, value]) => {
      const tag = Number(key);
      return tag === 282 || tag === 283
        ? bytes(word(tag, 2), word(5, 2), 1, values + 8 * (tag - 282))
        : bytes(word(tag, 2), word(4, 2), 1, value);
    });
    at = values + 16 + pixels.length;
    parts.push(
      bytes(
        word(entries.length, 2),
        ...entries,
        index + 1 < pages.length ? at : 0,
        all[282],
        1,
        all[283],
        1,
        pixels,
      ),
    );
  }
  return Buffer.concat(parts);
}

/** The picture at 128 × 64, as x265 encoded it: three parameter sets and the slice. */
const HEVC = [
  "QAEMAf//A3AAAAMAkAAAAwAAAwAelZQJ",
  "QgEBA3AAAAMAkAAAAwAAAwAeoBAgQWWVlSkwubgQEDAgAAB9AAADAH0B",
  "RAHAcYMS",
  "KAGsJ0XU5pn/5YA//mrOh+KGJ4dHH3NK//CXf/5xbv+g3QP/rHJO/Eif/9xRF14Z//SUd+ZGd9tjp/A=",
];

/** `turns` are quarter turns counterclockwise, which is how a phone records that it was held sideways. */
export function heic({ turns = 0, width = 128, height = 64, hevc = HEVC } = {}) {
  const box = (type: string, ...parts) => bytes(bytes(...parts).length + 8, type, ...parts);
  const [vps, sps, pps, slice] = hevc.map((unit) => Buffer.from(unit, "base64"));
  const sets = [vps, sps, pps].map((unit) => bytes([unit[0] >> 1], word(1, 2), word(unit.length, 2), unit));
  const properties = [
    box("hvcC", Buffer.from("0103700000009000000000001ef000fcfdf8f800000f03", "hex"), ...sets),
    box("ispe", 0, width, height),
    box("irot", [turns]),
  ];
  const head = (dataAt: number) =>
    bytes(
      box("ftyp", "heic", 0, "mif1heic"),
      box(
        "meta",
        0,
        box("hdlr", 0, 0, "pict", 0, 0, 0, [0]),
        box("pitm", 0, word(1, 2)),
        box("iloc", 0, [0x44, 0], word(1, 2), word(1, 2), word(0, 2), word(1, 2), dataAt, slice.length + 4),
        box("iinf", 0, word(1, 2), box("infe", 0x02000000, word(1, 2), word(0, 2), "hvc1\0")),
        box("iprp", box("ipco", ...properties), box("ipma", 0, 1, word(1, 2), [3, 0x81, 2, 0x83])),
      ),
    );
  return bytes(head(head(0).length + 8), box("mdat", slice.length, slice));
}
