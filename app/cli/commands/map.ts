import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { InputError, plural } from "#lib/core";
import { centerOf, describeSize, measure } from "#lib/geometry";
import { MAP_FILE_LIMITS, readMapFile, type MapFile } from "#lib/map-files";
import { printDrawing } from "#server/platform/printing";
import type { Command, Invocation } from "../command.ts";
import { paragraphs, section } from "../plain-text.ts";
import { readInput } from "../read-input.ts";
import { writeWhole } from "../write-whole.ts";

function projectionIn(call: Invocation): number | undefined {
  if (!call.has("projection")) return undefined;
  const code = /^(?:EPSG:)?(\d{4,6})$/i.exec(call.given("projection").trim())?.[1];
  if (!code) throw new InputError("Give an EPSG code, such as 3071.", { field: "--projection" });
  return Number(code);
}

async function read(file: string, call: Invocation): Promise<MapFile> {
  const request = { projection: projectionIn(call), bytes: await readInput(file, MAP_FILE_LIMITS.bytes) };
  try {
    const { question, ...found } = readMapFile(request);
    if (!question) return found;
    const choices = question.choices.map(
      ({ code, name, position: [x, y] }) =>
        `  --projection ${code}  ${name}, at ${y.toFixed(3)}, ${x.toFixed(3)}`,
    );
    const ask = `Give its EPSG code with --projection.${choices.length > 0 ? " These fit its coordinates:" : ""}`;
    throw new InputError([`${question.text} ${ask}`, ...choices].join("\n"));
  } catch (error) {
    throw error instanceof InputError ? error.at({ file }) : error;
  }
}

async function drawSheet({ features, leftOut }: MapFile, call: Invocation): Promise<void> {
  const file = call.given("FILE");
  if (features.length === 0) throw new InputError("It holds no shapes to draw.", { file });
  const [longitude, latitude] = centerOf(features.map(({ shape }) => shape));
  const plan = {
    site: basename(file),
    place: [`Center: ${latitude.toFixed(5)}, ${longitude.toFixed(5)}`],
    features: features.map(({ name, shape }) => ({ name, shape })),
    notes: leftOut.length > 0 ? [`${plural(leftOut.length, "item")} in the file could not be drawn.`] : [],
  };
  const caveat = "Drawn by the CAFO permit portal from shapes traced by the applicant. It is not a survey.";
  await writeWhole({ outputs: [call.given("out")], inputs: [file] }, async ([draft = ""]) => {
    try {
      await writeFile(
        draft,
        await printDrawing({ title: "Scaled drawing", owner: "", caveat, plans: [plan] }, call.today()),
      );
    } catch (error) {
      throw error instanceof InputError ? error.at({ file }) : error;
    }
  });
}

export default {
  summary: "Measure the shapes in a map file (KML, KMZ, GeoJSON or zipped shapefile)",
  arguments: ["FILE"],
  options: {
    out: { value: "X.pdf", help: "Draw the shapes on a scaled sheet" },
    projection: { value: "EPSG", help: "The projection of a file that does not state its own, such as 3071" },
  },
  async run(call) {
    const found = await read(call.given("FILE"), call);
    if (call.has("out")) await drawSheet(found, call);
    const { features, leftOut, notes } = found;
    return {
      json: {
        features: features.map(({ name, shape }) => ({ name, shape: shape.kind, ...measure(shape) })),
        leftOut,
        notes,
      },
      text: paragraphs(
        section(
          plural(features.length, "shape"),
          features.map(({ name, shape }) => `${name}: ${describeSize(shape)}`),
        ) || "The file holds no shapes.",
        section(
          "Left out",
          leftOut.map(({ name, reason }) => `${name}: ${reason}`),
        ),
        section("To know", notes),
        call.has("out") ? `The sheet is in ${call.given("out")}.` : "",
      ),
    };
  },
} satisfies Command;
