import { HOW_TO_REACH_DNR, SENDS_TO_DNR } from "#lib/dnr";
import type { Settings } from "../settings/read-settings.ts";
import type { Mail, MailBlock } from "./mail.ts";

const escape = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function asText(block: MailBlock, baseUrl: string): string {
  if (typeof block === "string") return block;
  if ("heading" in block) return block.heading;
  if ("list" in block) return block.list.map((item) => `- ${item}`).join("\n");
  if ("code" in block) return `    ${block.code}`;
  return `${"button" in block ? block.button : block.link}:\n${baseUrl}${block.to}`;
}

const BUTTON =
  "display:inline-block;padding:12px 20px;border-radius:4px;background:#005ea2;color:#fff;font-weight:700;text-decoration:none";

function asHtml(block: MailBlock, baseUrl: string): string {
  if (typeof block === "string") return `<p>${escape(block).replaceAll("\n", "<br>")}</p>`;
  if ("heading" in block) return `<h2 style="font-size:18px;margin:24px 0 0">${escape(block.heading)}</h2>`;
  if ("list" in block) return `<ul>${block.list.map((item) => `<li>${escape(item)}</li>`).join("")}</ul>`;
  if ("code" in block) {
    return `<p style="font:700 28px monospace;letter-spacing:4px">${escape(block.code)}</p>`;
  }
  const href = escape(baseUrl + block.to);
  return "button" in block
    ? `<p><a href="${href}" style="${BUTTON}">${escape(block.button)}</a></p>`
    : `<p><a href="${href}">${escape(block.link)}</a></p>`;
}

export function renderMail(mail: Mail, settings: Settings): { text: string; html: string } {
  const { baseUrl, agencyName } = settings;
  const footer =
    settings.mode === "agency"
      ? `CAFO permit portal, run by ${agencyName}.`
      : "CAFO permit portal. This is not an official DNR service.";
  const sendsToDnr = mail.body.some((block) => SENDS_TO_DNR.test(asText(block, baseUrl)));
  const body = sendsToDnr ? [...mail.body, HOW_TO_REACH_DNR] : mail.body;
  return {
    text: `${body.map((block) => asText(block, baseUrl)).join("\n\n")}\n\n-- \n${footer}\n`,
    html: [
      `<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width"></head>`,
      `<body style="font:16px/1.5 system-ui,sans-serif;color:#1b1b1b;max-width:600px;margin:0 auto;padding:16px">`,
      `<h1 style="font-size:22px;line-height:1.25">${escape(mail.subject)}</h1>`,
      ...body.map((block) => asHtml(block, baseUrl)),
      `<p style="margin-top:32px;font-size:14px;color:#565c65">${escape(footer)}</p></body></html>`,
    ].join("\n"),
  };
}
