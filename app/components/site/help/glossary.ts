/** In the order of the alphabet. */
export const GLOSSARY: Record<string, string> = {
  "Ancillary area":
    "A service or storage area beside the production area, such as a lane or a yard for equipment.",
  "Animal unit (AU)":
    "The state's measure of herd size, about 1,000 pounds of animal. The rule counts a herd two ways, and the higher total is its size.",
  CAFO: "A concentrated animal feeding operation. A farm is a large CAFO at 1,000 animal units.",
  DNR: "The Wisconsin Department of Natural Resources, which issues the permit.",
  ePermitting: "DNR's own website for filing an application.",
  Evaluation: "An engineer's report on whether a structure that is already built meets the standards.",
  Filed: "Delivered to DNR. A deadline is met by filing, and not by signing alone.",
  "Final application": "The full application for a first permit, with its drawings and plans.",
  Freeboard: "The empty height that is kept at the top of manure storage, so that it does not overflow.",
  "NR 151": "The state's runoff standards, which apply to farms of every size.",
  "NR 243": "The state's rule for animal feeding operations, which requires this permit.",
  "Nutrient management plan (NMP)": "Says how much manure and fertilizer goes on each field, and when.",
  Operation:
    "The rule's word for a farm. Sites with the same owner are one operation if they adjoin, or share spreading land or storage.",
  "Plans and specifications": "An engineer's design for a structure that you will build or change.",
  "Preliminary application": "The short first filing, which tells DNR that the farm plans to become large.",
  "Process wastewater":
    "Water that has touched animals, manure, feed or milk, such as parlor wash water and silage leachate.",
  "Production area": "Where the animals are confined, and where manure and feed are stored.",
  Reissuance: "Renewing a permit for another term.",
  "Silurian bedrock":
    "Cracked rock under eastern Wisconsin. Where the soil over it is thin, stricter spreading rules apply.",
  SnapPlus: "The University of Wisconsin's software for writing a nutrient management plan.",
  Unconfirmed: "The portal's mark on a figure that could not be compared with an official copy of the rule.",
  "WPDES permit":
    "The Wisconsin Pollutant Discharge Elimination System permit. It sets how a large CAFO stores and spreads manure and wastewater.",
};
