import type { ReactNode } from "react";
import { Link } from "react-router";
import type { KeptMail } from "#server/demo";
import type { MailBlock } from "#server/platform";
import { ButtonLink, List } from "#ui";

function Block({ block }: { block: MailBlock }): ReactNode {
  if (typeof block === "string") return <p>{block}</p>;
  if ("heading" in block) return <h2>{block.heading}</h2>;
  if ("code" in block) return <p className="demo-code">{block.code}</p>;
  if ("list" in block) {
    return <List items={block.list} />;
  }
  return (
    <p>
      {"button" in block ? (
        <ButtonLink to={block.to} reloadDocument>
          {block.button}
        </ButtonLink>
      ) : (
        <Link to={block.to} reloadDocument>
          {block.link}
        </Link>
      )}
    </p>
  );
}

export function KeptMailItem({ mail, open }: { mail: KeptMail; open: boolean }): ReactNode {
  return (
    <details className="demo-mail" open={open}>
      <summary>
        <strong>{mail.subject}</strong>
        <span className="muted small">
          To {mail.to}, {mail.at}
        </span>
      </summary>
      <div className="demo-mail__body">
        {mail.body.map((block, index) => (
          <Block key={index} block={block} />
        ))}
        {mail.attachments.length > 0 && (
          <p className="muted small">Attached: {mail.attachments.join(", ")}</p>
        )}
      </div>
    </details>
  );
}
