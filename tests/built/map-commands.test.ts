import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startMapStandIn } from "#server/demo";
import { cafo } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";

function map(geometries: object[], ...flags: string[]) {
  const cwd = scratchFolder();
  const features = geometries.map((geometry) => ({ type: "Feature", properties: {}, geometry }));
  writeFileSync(join(cwd, "farm.geojson"), JSON.stringify({ type: "FeatureCollection", features }));
  return cafo(["map", "farm.geojson", "--json", ...flags], { cwd });
}

test("cafo map gives GeographicLib's length and area, and lists what it leaves out", async () => {
  // prettier-ignore
  const { status, json } = await map([
    { type: "LineString", coordinates: [[-88, 44.5], [-88, 44.501]] },
    { type: "Polygon", coordinates: [[[-88, 44.5], [-87.999, 44.5], [-87.999, 44.5003], [-88, 44.5003], [-88, 44.5]]] },
    null,
  ]);
  expect([status, json()]).toMatchObject([
    0,
    {
      features: [
        { shape: "line", feet: expect.closeTo(111.122 / 0.3048, 1), squareFeet: 0 },
        { shape: "area", squareFeet: expect.closeTo(2651.2 / 0.3048 ** 2, -1) },
      ],
      leftOut: [{ name: "Shape 3" }],
    },
  ]);
});

test("cafo map asks for a missing projection, and takes the answer", async () => {
  const well = [{ type: "Point", coordinates: [678_996.114, 449_354.608] }];
  expect(await map(well)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/farm\.geojson.*--projection 3071 .* at 44\.500, -88\.000/s),
  });
  expect((await map(well, "--projection", "EPSG:3071")).json().features).toMatchObject([{ shape: "point" }]);
});

test("cafo map-services exits with 1 when a service does not answer", async () => {
  const { env, stop } = await startMapStandIn();
  const { status, json } = await cafo(["map-services", "--json"], {
    env: { ...env, MAP_SOILS_URL: `${env.MAP_SOILS_URL}-moved` },
  }).finally(stop);
  const silent = json().services.filter(({ answers }) => !answers);
  expect([status, silent]).toMatchObject([1, [{ use: "Soils", message: expect.stringContaining("404") }]]);
});
