import fc from "fast-check";
import readExcelFile from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { readSheets, readTable, writeCsv, writeXlsx } from "#lib/tables";
import { workbookOf } from "./workbooks.ts";

const SPEC = { columns: { name: ["farm"], value: [] }, required: ["name", "value"] };
const column = (cells, separator = "\t") =>
  readTable(
    ["name", ...cells].map((cell, at) => (at ? `x${separator}${cell}` : `name${separator}value`)).join("\n"),
    SPEC,
  ).rows;
const cellsOf = (input) => readSheets(input)[0].rows.map((row) => row.cells);

describe("text files", () => {
  it.each([",", ";", "\t", "|", "   "])("are split at %j", (separator) => {
    const [row] = readTable(
      `Report for May\n\nFARM${separator}Value (today)\nBig Oak${separator}12\n`,
      SPEC,
    ).rows;
    expect([row.number, row.text("name"), row.numeric("value")]).toEqual([4, "Big Oak", 12]);
  });

  it.each([
    ["UTF-8", Buffer.from("é’,1")],
    ["UTF-8 with a mark", Buffer.from("\ufeffé’,1")],
    ["UTF-16", Buffer.from("\ufeffé’,1", "utf16le")],
    ["big-endian UTF-16", Buffer.from("\ufeffé’,1", "utf16le").swap16()],
    ["Windows-1252", Buffer.from([0xe9, 0x92, 0x2c, 0x31])],
  ])("are read in %s", (_, bytes) => expect(cellsOf(bytes)).toEqual([["é’", "1"]]));

  it.each([
    ["UTF-16 with no mark", (text) => Buffer.from(text, "utf16le")],
    ["big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["Windows-1252 that DOS ended with Ctrl-Z", (text) => Buffer.from(`${text}\x1a`, "latin1")],
  ])("are read in %s, however late the first accent comes", (_, save) => {
    for (const before of [0, 30_000])
      expect(cellsOf(save(`farm,head\n${"Home,1\n".repeat(before)}Peña,5\n`)).at(-1)).toEqual(["Peña", "5"]);
  });

  it.each([
    ["UTF-16 with no mark", (text) => Buffer.from(text, "utf16le")],
    ["big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    ["text padded with NULs", (text) => Buffer.from(text.replace(/\n/g, "\0\0\n").padEnd(512, "\0"))],
  ])("are read in %s, however short they are and however few their letters", (_, save) => {
    for (const count of [1, 2, 10, 30, 200]) {
      const rows = Array.from({ length: count }, (_, at) => [`${4000 + at}`, `${at % 9}.5`, "6/7/2024"]);
      for (const table of [[["a", "b"]], [["field", "loss", "date"], ...rows]])
        expect(cellsOf(save(table.map((row) => `${row}\n`).join("")))).toEqual(table);
    }
  });

  it("gives numbers one meaning, or refuses them", () => {
    expect(column(["1,050", "2.5", "(3)", "70%", "1 200", "n/a"]).map((row) => row.numeric("value"))).toEqual(
      [1050, 2.5, -3, 70, 1200, undefined],
    );
    expect(column(["1.050", "2,5"], ";").map((row) => row.numeric("value"))).toEqual([1050, 2.5]);
    expect(() => column(["1,050"], ";")[0].numeric("value")).toThrow(/could mean 1050 or 1.05/);
  });

  it("reads dates month first, unless the column shows otherwise", () => {
    const dates = (cells) => column(cells).map((row) => row.date("value"));
    expect(
      new Set(dates(["6/1/28", "2028-06-01", "June 1, 2028", "1-Jun-28", "46905", "6/1/2028 11:30 PM"])),
    ).toEqual(new Set(["2028-06-01"]));
    expect(dates(["1/6/2028", "30/6/2028"])).toEqual(["2028-06-01", "2028-06-30"]);
    expect(() => dates(["2/30/2028"])).toThrow(/not a real date/);
  });

  it.each([
    ["", /empty/],
    ["%PDF-1.7", /a PDF/],
    ["<html><table>", /web page/],
    ['name,value\n"Big,1', /never closed/],
    ["name,amount\nx,1", /No column is headed "value"/],
    ["name,value,value\nx,1,2", /Two columns/],
  ])("refuses %j", (text, cause) => expect(() => readTable(Buffer.from(text), SPEC)).toThrow(cause));
});

describe("workbooks", () => {
  it("give dates, saved results and merged names", () => {
    const sheet = `<sheetData>
      <row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" s="1"><v>46905</v></c></row>
      <row r="3"><c r="C3"><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>
      </sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>`;
    expect(cellsOf(workbookOf({ sheet }))).toEqual([
      ["Home & barn", "2028-06-01"],
      ["Home & barn", "", 0.3],
    ]);
  });

  it("are refused when cut short", () => {
    expect(() => readSheets(workbookOf().subarray(0, 400))).toThrow(/damaged/);
  });
});

describe("written tables", () => {
  const text = fc.stringMatching(/^[=+\-@'"a-zł,;|]{1,6}$/);

  it("keep text as text, and negative numbers as numbers", async () => {
    expect(writeCsv([["=1+1", -5, "a,b"]])).toBe('\ufeff\'=1+1,-5,"a,b"\r\n');
    const [{ data }] = await readExcelFile(
      Buffer.from(
        await writeXlsx([
          ["a", "b"],
          ["=1+1", -5],
        ]),
      ),
    );
    expect(data[1]).toEqual(["=1+1", -5]);
  });

  it("read back as they were", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(text, fc.integer()), { minLength: 1, maxLength: 4 }),
        async (body) => {
          const rows = [["name", "value"], ...body];
          expect(cellsOf(writeCsv(rows))).toEqual(rows.map((row) => row.map(String)));
          expect(cellsOf(await writeXlsx(rows))).toEqual(rows);
        },
      ),
      { numRuns: 60 },
    );
  });
});
