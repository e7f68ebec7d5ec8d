import { relative } from "@react-router/dev/routes";

const { route } = relative("app/routes/filings");

export default [
  route("staff/queue", "review/queue.tsx"),
  route("staff/queue/export/:format", "review/export.ts"),
  route("staff/review/:id", "review/review.tsx"),
  route("staff/review/:id/decide", "review/decide.tsx"),
  route("applications/:id/sign", "signing/sign.tsx"),
  route("applications/:id/sign/confirm", "signing/confirm.tsx"),
  route("applications/:id/submissions/:number", "signing/submission.tsx"),
  route("applications/:id/submissions/:number/map/:site?", "signing/submitted-map.tsx"),
  route("applications/:id/submissions/:number/receipt.pdf", "signing/receipt-pdf.ts"),
  route("applications/:id/submissions/:number/record.json", "signing/record-json.ts"),
  route("applications/:id/submissions/:number/repudiate", "signing/repudiate.tsx"),
  route("applications/:id/letters/:letterId", "signing/letter.tsx"),
  route("applications/:id/letters/:letterId/letter.pdf", "signing/letter-pdf.ts"),
  route("applications/:id/respond", "signing/respond.tsx"),
  route("applications/:id/filing", "signing/filing.tsx"),
  route("applications/:id/site-visit", "signing/site-visit.tsx"),
  route("applications/:id/withdraw", "signing/withdraw.tsx"),
  route("applications/:id/timeline", "signing/timeline.tsx"),
];
