// Output that is a web page.  The frame's sandbox lets no script run, and it inherits our policy,
// which lets nothing be fetched.  Links, and hints such as preconnect, are outside both, so
// whatever names an address is taken out first.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const DROPPED_ELEMENTS = "script, link, meta, base, iframe, frame, object, embed, noscript";
const ADDRESS_ATTRIBUTE = /^(.*href|src|srcset|poster|background|action|formaction|ping|on.*)$/;

/** Deep nesting takes long to parse, and that is done on the page's own thread. */
const MOST_TAGS = 3000;

export function isWebPage(text: string): boolean {
  const startsAsOne = /^\s*<(!doctype\s+html|html|head|body)[\s>]/i.test(text);
  return startsAsOne && text.split("<").length <= MOST_TAGS;
}

function withoutAddresses(html: string): string {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const element of page.querySelectorAll(`${DROPPED_ELEMENTS}, template`)) {
    element.remove();
  }

  for (const element of page.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (ADDRESS_ATTRIBUTE.test(name) && !(name === "src" && value.startsWith("data:"))) {
        element.removeAttribute(name);
      }
    }
  }
  return `${page.doctype ? "<!doctype html>" : ""}${page.documentElement.outerHTML}`;
}

export function WebOutput({ html }: { html: string }): JSX.Element {
  const cleaned = useMemo(() => withoutAddresses(html), [html]);

  // A frame that is given another page would add to the history of the Back button.
  return <iframe key={cleaned} title="The output as a web page" sandbox="" srcdoc={cleaned} />;
}
